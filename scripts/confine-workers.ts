/**
 * A worker started from a URL takes its policy from HTTP headers, which a static host does not send. One started
 * from a blob inherits the page's. This makes every worker start from a blob that imports its script, and
 * do the same to the workers that it starts in turn. Only the worker named `exempt` stays outside the policy.
 *
 * It runs from its own source text, so it may use nothing from around it.
 */
export function confineWorkers(exempt: string): void {
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      const { href, protocol } = new URL(url, location.href);
      if (protocol === 'blob:' || options?.name === exempt) {
        super(href, options);
        return;
      }
      const script = JSON.stringify(href);
      const load = options?.type === 'module' ? `import ${script};` : `importScripts(${script});`;
      const again = `(${confineWorkers})(${JSON.stringify(exempt)});`;
      super(URL.createObjectURL(new Blob([load, again], { type: 'text/javascript' })), options);
    }
  };
}
