// What the benchmarks share.

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Gives `work` the `after` that the end-to-end helpers expect of a test. */
export async function withCleanUp(work) {
  const chores = [];
  try {
    return await work({ after: (chore) => chores.unshift(chore) });
  } finally {
    for (const chore of chores) await chore();
  }
}
