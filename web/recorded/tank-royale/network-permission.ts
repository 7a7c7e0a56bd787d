// Chrome asks its user before a public site may reach their own machine or network.

const ownMachine = /^((.*\.)?localhost|127\.[\d.]+|\[::1\])$/;

/** The browser's Local Network Access for that server. It is granted where there is no such thing. */
export async function networkPermission(url: string): Promise<PermissionState> {
  const name = ownMachine.test(new URL(url).hostname) ? 'loopback-network' : 'local-network';
  try {
    return (await navigator.permissions.query({ name: name as PermissionName })).state;
  } catch {
    return 'granted';
  }
}

export const howToAllow = 'If the browser asks for Local Network Access, choose Allow.';

export const blockedByBrowser = (url: string): string =>
  `This site may not connect to ${url}, because its Local Network Access permission is blocked. Click the icon beside the page’s address, allow “Apps on device” or “Local network”, and connect again. Or open Tanklab on this machine with tanklab serve.`;
