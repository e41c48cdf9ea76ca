/** Watches nothing and tells the keeper nothing, so the cell is never retired. */
export class Lifetime {
  spend() {}
  during = (work) => work
}
