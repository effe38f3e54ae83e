// Features that browsers allow only under HTTPS or on localhost: reloading with no network, and staying awake.

export function useSecureFeatures() {
  const stayAwake = () => document.hidden || navigator.wakeLock?.request('screen').catch(() => {});
  document.addEventListener('visibilitychange', stayAwake);
  // Safari grants it only after a touch.
  addEventListener('click', stayAwake, { once: true });
  stayAwake();
  keepPageOffline();
}

/** Has the service worker keep this page and its files, so that it opens with no network. */
export function keepPageOffline() {
  const keepPage = async () => {
    await navigator.serviceWorker.register('service-worker.js');
    const loaded = performance.getEntriesByType('resource').map((entry) => entry.name);
    const files = [location.href.split('#')[0], ...loaded.filter((name) => name.includes('/assets/'))];
    (await navigator.serviceWorker.ready).active?.postMessage(files);
  };
  if ('serviceWorker' in navigator) addEventListener('load', () => keepPage().catch(() => {}));
}
