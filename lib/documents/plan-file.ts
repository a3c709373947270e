import { isMap, isScalar, isSeq, parseDocument, type Document, type YAMLMap } from 'yaml';
import { canonicalJson } from '../core/digest.ts';
import { isMapping } from '../plan/problem.ts';
import { planText, readAnyPlan, type AnySource } from '../plan/read.ts';

/** The nodes that stay, in their new order. An item with an id keeps its own node, and so its comments. */
function matched(nodes: unknown[], items: unknown[]): unknown[] {
  const byId = new Map(nodes.flatMap((node) => (isMap(node) && node.has('id') ? [[node.get('id'), node]] : [])));
  if (byId.size === 0) return nodes.slice(0, items.length);
  const ids = items.map((item) => (isMapping(item) ? item.id : undefined));
  const kept = new Set(ids.map((id) => byId.get(id)));
  // A new id in the place of one that has gone is a renaming.
  return ids.map((id, index) => byId.get(id) ?? (kept.has(nodes[index] as YAMLMap) ? null : (nodes[index] ?? null)));
}

/** Makes the node at `path` equal `value`, and touches only what differs. */
function patch(document: Document, path: unknown[], value: unknown): void {
  const node = path.length === 0 ? document.contents : document.getIn(path, true);
  if (isSeq(node) && Array.isArray(value)) {
    node.items = matched(node.items, value);
    value.forEach((item, index) => patch(document, [...path, index], item));
  } else if (isMap(node) && typeof value === 'object' && value !== null && !Array.isArray(value)) {
    node.items = node.items.filter(({ key }) => String(key) in value);
    for (const [key, item] of Object.entries(value)) patch(document, [...path, key], item);
  } else if (isScalar(node) && typeof value !== 'object') {
    if (node.value !== value) node.value = value;
  } else {
    document.setIn(path, document.createNode(value, { flow: true }));
  }
}

/** The text to save. It keeps the author's comments and layout, unless anchors or the like would then say otherwise. */
export function textToSave({ source, text }: { source: AnySource; text?: string }): string {
  const wanted = { ...source, version: 1 as const };
  if (text === undefined) return planText(wanted);
  try {
    const document: Document = parseDocument(text);
    if (isMap(document.contents) && !document.has('version')) {
      document.contents.items.unshift(document.createPair('version', 1));
    }
    patch(document, [], JSON.parse(JSON.stringify(wanted)));
    const patched = document.toString({ lineWidth: 0 });
    if (canonicalJson(readAnyPlan(patched)) === canonicalJson(wanted)) return patched;
  } catch {
    // The plain form below is always right.
  }
  return planText(wanted);
}
