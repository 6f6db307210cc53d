// Runs another of our built files, by a script element, since a page opened from disk may not fetch.

/** Known only while our first script runs. It has no address if it is inside the page. */
const own = /** @type {HTMLScriptElement | null | undefined} */ (
  typeof document === 'object' ? document.currentScript : undefined
);

/**
 * Empty if there is no such address, as in a frame made from `srcdoc` or `data:`.
 * @param {string} address
 */
export function absolute(address, base = document.baseURI) {
  try {
    return new URL(address, base).href;
  } catch {
    return '';
  }
}

/** Where a file may be: beside our script, or else beside the page. @param {string} file */
export const placesOf = (file) =>
  [...new Set([own?.src ?? '', document.baseURI].map((base) => absolute(file, base)))].filter(
    Boolean,
  );

/**
 * @param {string} address
 * @returns {Promise<'ran' | 'missing' | 'blocked' | 'untrusted'>} The last two are the doing of
 * a Content Security Policy: of its sources, or of its Trusted Types.
 */
export const runScript = (address) =>
  new Promise((resolve) => {
    const script = document.createElement('script');
    /** @param {Awaited<ReturnType<typeof runScript>>} outcome */
    function end(outcome) {
      document.removeEventListener('securitypolicyviolation', refused);
      script.remove();
      resolve(outcome);
    }
    /** @param {SecurityPolicyViolationEvent} event */
    function refused({ blockedURI, disposition }) {
      if (disposition === 'enforce' && blockedURI && address.startsWith(blockedURI)) end('blocked');
    }
    document.addEventListener('securitypolicyviolation', refused);
    // The policy's own event may come just after the error.
    script.onerror = () => setTimeout(end, 100, 'missing');
    script.onload = () => end('ran');
    script.nonce = own?.nonce ?? '';
    try {
      script.src = address;
      document.head.append(script);
    } catch {
      end('untrusted');
    }
  });
