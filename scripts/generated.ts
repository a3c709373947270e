import * as z from 'zod';
import { configSchema } from '../lib/config/config.ts';
import { CODES } from '../lib/core/codes.ts';
import { ALL_TOOLS, publishedForm } from '../lib/gate/catalogue.ts';
import { assemblySchema } from '../lib/plan/assembly/schema.ts';
import { drawingSchema } from '../lib/plan/drawing/schema.ts';
import { planSchema } from '../lib/plan/plan.ts';
import { page, table } from './markdown.ts';
import { plansManual } from './plans-manual.ts';
import { supportPage } from './support.ts';

interface Property {
  type?: string | string[];
  anyOf?: Property[];
  enum?: string[];
  items?: Property;
  default?: unknown;
  description?: string;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function typeOf({ type = 'any', anyOf, enum: choices, items }: Property): string {
  if (choices) return choices.map((choice) => `\`${choice}\``).join(', ');
  if (anyOf) return anyOf.map(typeOf).join(' or ');
  return items ? `list of ${typeOf(items)}` : [type].flat().join(' or ');
}

function fieldTable(heading: string, schema: object): string {
  const { properties = {}, required = [] } = schema as { properties?: Record<string, Property>; required?: string[] };
  const rows = Object.entries(properties).map(([name, property]) => {
    const fallback = property.default === undefined ? '' : `\`${JSON.stringify(property.default)}\``;
    return [
      `\`${name}\``,
      typeOf(property),
      required.includes(name) ? 'required' : fallback,
      property.description ?? '',
    ];
  });
  return rows.length > 0 ? table([heading, 'Type', 'Default', 'Meaning'], rows) : 'No arguments.';
}

const TOOLS_INTRO = `A tool is listed at its lowest tier; [policy](policy.md) says what raises a call.

A result is compact JSON in the first text block, under 50 KB. Its \`status\` is \`ok\`, \`granted\`, \`pending\`,
\`refused\` or \`error\`; the last two carry a [\`code\`](errors.md), a \`message\` and a \`next\` step. A field that had to be
cut to fit is named under \`shortened\`. Arguments may have 1 MiB, nested 32 deep.

Repeating a \`request_id\` in one chat returns the first result and changes nothing again. Over MCP, a call that takes
more than 45 s answers \`pending\`; \`solidworks_result\` then gives its outcome.`;

const CONFIG_INTRO = `In DSH these keys go under the plugin's \`config\` ([DSH](dsh.md)). The CLI and \`serve\` read flags, then
\`--config FILE\` or else \`config.yaml\` in the state folder, and never a file in the working directory, which a model can
write. Relative paths in a file start at that file's folder.

The state folder is \`%LOCALAPPDATA%\\dsh-solidworks\` on Windows and \`~/.dsh-solidworks\` elsewhere.
\`DSH_SOLIDWORKS_HOME\` moves it. Keep it on a local disk.`;

/** Every file that derives from a declaration, by its path in the repository. */
export function generatedFiles(): Record<string, string> {
  const tools = ALL_TOOLS.map((tool) => publishedForm(tool, ''));
  const config = z.toJSONSchema(configSchema, { io: 'input' });
  const toolSections = tools.map(
    ({ name, risk, description, inputSchema }) =>
      `## ${name}\n\nTier \`${risk}\`. ${description}\n\n${fieldTable('Argument', inputSchema)}`,
  );
  const codes = Object.entries(CODES).map(([code, { status, next }]) => [`\`${code}\``, status, next]);
  return {
    'schemas/plan.schema.json': json(z.toJSONSchema(planSchema, { io: 'input', reused: 'ref' })),
    'schemas/assembly.schema.json': json(z.toJSONSchema(assemblySchema, { io: 'input', reused: 'ref' })),
    'schemas/drawing.schema.json': json(z.toJSONSchema(drawingSchema, { io: 'input', reused: 'ref' })),
    'schemas/config.schema.json': json(config),
    'schemas/tools.json': json(tools),
    'docs/plans.md': plansManual(),
    'docs/support.md': supportPage(),
    'docs/tools.md': page('Tools', TOOLS_INTRO, ...toolSections),
    'docs/config.md': page('Configuration', CONFIG_INTRO, fieldTable('Key', config)),
    'docs/errors.md': page(
      'Error codes',
      "`refused` means that policy said no and nothing ran. A result's own `next` is often more specific than this.",
      table(['Code', 'Status', 'Next step'], codes),
    ),
  };
}
