import { sandbox } from '../support/product.ts';
import { assembliesConform } from './conformance.ts';

assembliesConform('assemblies on the embedded backend', sandbox);
