const lists = new WeakMap();

/**
 * Like `t.after`, but the last comes first, so that a page closes before its server does.
 * One that fails keeps no other from being done.
 */
export function afterwards(t, chore) {
  if (!lists.has(t)) {
    lists.set(t, []);
    t.after(() => doAll(lists.get(t)));
  }
  lists.get(t).push(chore);
}

async function doAll(chores) {
  try {
    await chores.pop()();
  } finally {
    if (chores.length > 0) await doAll(chores);
  }
}
