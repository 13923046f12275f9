// anywidget calls this, which came only with Safari 17.4, Chrome 116 and Firefox 124.
// @ts-expect-error: the browsers that we support may lack it
AbortSignal.any ??= (signals) => {
  const combined = new AbortController();
  for (const signal of signals) {
    const abort = () => combined.abort(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort, { signal: combined.signal });
  }
  return combined.signal;
};
