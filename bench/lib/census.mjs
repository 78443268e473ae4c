function countActors() {
  return this.filter((one) => Object.hasOwn(one, 'sessionId') && Object.hasOwn(one, 'logic'))
    .length;
}

/** What a page holds after garbage collection: heap bytes, event listeners and XState actors. */
export async function takeCensus(session) {
  const objectGroup = 'census';
  const { result } = await session.send('Runtime.evaluate', {
    expression: 'Object.prototype',
    objectGroup,
  });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
    objectGroup,
  });
  const actors = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: String(countActors),
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  // The DOM's objects go one collection after their wrappers.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  return {
    actors: actors.result.value,
    heap: (await session.send('Runtime.getHeapUsage')).usedSize,
    listeners: (await session.send('Memory.getDOMCounters')).jsEventListeners,
  };
}
