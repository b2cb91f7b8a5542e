import {
  areProbabilities,
  checkChoice,
  checkInteger,
  checkNumber,
  checkProbabilities,
  describeValue,
  InputError,
} from "@outcry/numerics";
import { checkCategories } from "../discrete/encode.js";
import { MAX_COMPONENTS } from "../limits.js";
import type { DiscreteTree, GaussianTree, Model, Tree, TreeClassifier, TreeEdge, TreeMixture } from "../model.js";
import { checkList, resolveNames } from "../structure/options.js";
import { listEdges, parentsFirst } from "../structure/traversal.js";

export function checkObject<Value>(path: string, value: Value): Value {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new InputError(`${path} must be an object; got ${describeValue(value)}.`);
}

function checkLength<Item>(path: string, list: readonly Item[], length: number): readonly Item[] {
  if (checkList(path, list).length === length) return list;
  throw new InputError(`${path} must hold ${length} entries; got ${list.length}.`);
}

function checkEdges(path: string, edges: readonly TreeEdge[], { variables }: Tree): void {
  const expected = listEdges(variables, () => 0);
  for (const [index, edge] of checkLength(path, edges, expected.length).entries()) {
    const { from, to } = expected[index];
    if (edge?.from !== from || edge.to !== to) {
      throw new InputError(
        `${path}[${index}] must lead from ${describeValue(from)} to its child ${describeValue(to)}.`,
      );
    }
    checkNumber(`${path}[${index}].mutualInformation`, edge.mutualInformation, { min: 0 });
  }
}

function checkTables(path: string, { variables }: DiscreteTree): void {
  for (const [index, { categories }] of variables.entries())
    checkCategories(`${path}[${index}].categories`, categories);
  for (const [index, { parent, categories, probabilities }] of variables.entries()) {
    const table = `${path}[${index}].probabilities`;
    checkLength(table, probabilities, parent === null ? 1 : variables[parent].categories.length);
    for (const [given, row] of probabilities.entries()) {
      if (Array.isArray(row) && row.length === categories.length && areProbabilities(row)) continue;
      checkProbabilities(`${table}[${given}]`, checkLength(`${table}[${given}]`, row, categories.length));
    }
  }
}

function checkMoments(path: string, { variables }: GaussianTree): void {
  for (const [index, { parent, mean, variance, correlation }] of variables.entries()) {
    checkNumber(`${path}[${index}].mean`, mean);
    checkNumber(`${path}[${index}].variance`, variance, { above: 0 });
    const bounds = parent === null ? { min: 0, max: 0 } : { above: -1, below: 1 };
    checkNumber(`${path}[${index}].correlation`, correlation, bounds);
  }
}

function checkTree(path: string, tree: Tree): void {
  checkChoice(`${path}.kind`, checkObject(path, tree).kind, ["discrete", "gaussian"]);
  const at = `${path}.variables`;
  const { variables } = tree;
  checkList<unknown>(at, variables);
  const names = Array.from<Tree["variables"][number], string>(variables, (variable, index) => {
    const { name, parent } = checkObject(`${at}[${index}]`, variable);
    if (parent !== null) checkInteger(`${at}[${index}].parent`, parent, { min: 0, below: variables.length });
    return name;
  });
  resolveNames(names, names.length);
  if (parentsFirst(variables).length < variables.length) throw new InputError(`The parents in ${at} form a cycle.`);
  if (tree.kind === "discrete") checkTables(at, tree);
  else checkMoments(at, tree);
  checkEdges(`${path}.edges`, tree.edges, tree);
}

function haveSameVariables(first: Tree, second: Tree): boolean {
  const valuesOf = (tree: Tree, index: number) => (tree.kind === "discrete" ? tree.variables[index].categories : []);
  if (first.kind !== second.kind || first.variables.length !== second.variables.length) return false;
  return first.variables.every(({ name }, index) => {
    const [own, other] = [valuesOf(first, index), valuesOf(second, index)];
    return (
      name === second.variables[index].name &&
      own.length === other.length &&
      own.every((value, code) => value === other[code])
    );
  });
}

function checkComponents({ trees, shares }: TreeMixture | TreeClassifier): void {
  checkInteger("The number of trees", checkList("model.trees", trees).length, { min: 1, max: MAX_COMPONENTS });
  checkProbabilities("model.shares", checkLength("model.shares", shares, trees.length));
  for (const [index, tree] of trees.entries()) checkTree(`model.trees[${index}]`, tree);
  const odd = trees.findIndex((tree) => !haveSameVariables(trees[0], tree));
  if (odd >= 0) throw new InputError(`model.trees[${odd}] must have the variables and categories of the first tree.`);
}

function checkClasses({ target, targetColumn, classes, trees, edges }: TreeClassifier): void {
  const names = trees[0].variables.map(({ name }) => name);
  if (typeof target !== "string" || names.includes(target)) {
    throw new InputError(`model.target must be a name that no feature has; got ${describeValue(target)}.`);
  }
  checkInteger("model.targetColumn", targetColumn, { min: 0, max: names.length });
  checkLength("model.classes", checkCategories("model.classes", classes), trees.length);
  for (const tree of trees) checkEdges("model.edges", edges, tree);
}

export const ALL_KINDS = ["discrete", "gaussian", "mixture", "classifier"] as const;

/** Models are plain data that may have been loaded, edited or written by hand, so each public function checks its own. */
export function checkModel<Checked extends Model>(model: Checked, kinds: readonly Model["kind"][]): Checked {
  const checked: Model = checkObject("model", model);
  checkChoice("model.kind", checked.kind, kinds);
  if (checked.kind === "mixture" || checked.kind === "classifier") checkComponents(checked);
  else checkTree("model", checked);
  if (checked.kind === "classifier") checkClasses(checked);
  return model;
}
