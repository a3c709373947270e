import { unreadable } from '../importing/unreadable.ts';
import { Exchange, exchangeText, indexed, withStrings, type Instance } from './exchange.ts';
import { PLACING, Products, USAGE, type Product } from './products.ts';
import { stepString, textOfString } from './strings.ts';

/** A product that has no shape here, and the file that has it. */
interface Link {
  product: Product;
  file: string;
}

function linksIn(file: Exchange): Link[] {
  const products = new Products(file);
  const isBare = (product: Product): boolean =>
    product.usages.length === 0 &&
    [...product.shapes].every(({ type }) => type === 'SHAPE_REPRESENTATION') &&
    products.contentOf(product).every(({ type }) => /^(AXIS2_PLACEMENT|CARTESIAN_POINT)/.test(type));
  const bare = indexed(products.all.filter(isBare), ({ definition, shapes }) => [definition, ...shapes]);
  const mentions = indexed(
    file.all(
      'APPLIED_EXTERNAL_IDENTIFICATION_ASSIGNMENT',
      'APPLIED_DOCUMENT_REFERENCE',
      'PROPERTY_DEFINITION',
      'PROPERTY_DEFINITION_REPRESENTATION',
      'PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS',
    ),
    (each) => each.references(),
  );
  const about = (subject: Instance): Instance[] => mentions.get(subject) ?? [];
  const links = file.all('DOCUMENT_FILE').flatMap((document) => {
    const assigned = about(document).filter(({ type }) => type.includes('IDENTIFICATION'));
    const names = [...assigned.map((each) => each.word(0)), document.word(0), document.word(1)];
    const name = names.find((each) => /.\.ste?p$/i.test(each));
    const near = about(document).flatMap((each) => [each, ...(each.type === 'PROPERTY_DEFINITION' ? about(each) : [])]);
    const tied = near.flatMap((each) => [each, ...each.references()]).flatMap((each) => bare.get(each) ?? []);
    return name ? tied.map((product) => [product, name] as const) : [];
  });
  return [...new Map(links)].map(([product, name]) => ({ product, file: name }));
}

/** The names of the files that hold an assembly's components, as it writes them. */
export const linkedNames = (text: string): string[] => [
  ...new Set(linksIn(new Exchange(text)).map(({ file }) => file)),
];

/**
 * An assembly whose components are in other STEP files, as one file. `read` gives the text of each, with its own
 * components taken in. Undefined if there is nothing to take in.
 */
export async function withComponents(
  text: string,
  read: (file: string) => Promise<string>,
): Promise<string | undefined> {
  const assembly = new Exchange(text);
  const links = indexed(linksIn(assembly), ({ file }) => file);
  if (links.size === 0) return undefined;
  const replacements = new Map<number, number>();
  const added: string[] = [];
  let offset = assembly.highest;
  for (const [file, standIns] of links) {
    const component = new Exchange(await read(file));
    const products = new Products(component);
    // The stand-ins that its own components have replaced are used by nothing either.
    const roots = products.roots.filter(
      (each) => each.usages.length > 0 || products.contentOf(each).some(({ type }) => type !== 'AXIS2_PLACEMENT_3D'),
    );
    const renamed = new Map<Instance | undefined, string>();
    for (const { product } of standIns) {
      const root =
        roots.find(({ name }) => name === product.name) ??
        roots.find(({ usages }) => usages.length > 0) ??
        roots[0] ??
        products.roots[0];
      const [shape] = root?.shapes ?? [];
      if (!root || !shape) throw unreadable(`its component ${file} holds no part.`);
      if (product.name && product.name !== root.name) renamed.set(root.definition.at(2)?.at(2), product.name);
      replacements.set(product.definition.id, root.definition.id + offset);
      for (const { id } of product.shapes) replacements.set(id, shape.id + offset);
    }
    const lineOf = (each: Instance): string => {
      // The assembly's name for it counts: some programs give every file's product the same one.
      const line = each.renumbered((old) => old + offset);
      let count = 0;
      return renamed.has(each)
        ? withStrings(line, (literal) => (count++ < 2 ? stepString(renamed.get(each)!) : literal))
        : line;
    };
    added.push([...component.instances.values()].map(lineOf).join('\n'));
    offset += component.highest;
  }
  const placing = new Set(assembly.all(USAGE, PLACING, 'REPRESENTATION_MAP'));
  const own = [...assembly.instances.values()].map((each) =>
    placing.has(each)
      ? each.renumbered((old) => replacements.get(old) ?? old)
      : // No reader is to go looking for the files.
        withStrings(each.text, (literal) => (links.has(textOfString(literal).trim()) ? "''" : literal)),
  );
  return exchangeText(assembly.head, [...own, ...added]);
}
