import type { RsbuildPluginAPI } from '@rsbuild/core';

/** As named in `client/boot.ts`. */
const TOOLS_CHUNK = 'webmcp';

/**
 * Its text never changes, so a site's Content Security Policy hash stays valid. A script removes
 * itself once it settles: the bundler would wait on one that failed or held a host's HTML.
 */
export const PRELOAD_SCRIPT =
  'if(document.modelContext)for(const u of JSON.parse(document.currentScript.dataset.webmcp)){const s=document.createElement("script");s.src=u;s.onload=s.onerror=()=>s.remove();document.head.append(s)}';

/** Fetches the tools beside the main bundle and not after it, only where WebMCP exists. */
export function addPreload(api: RsbuildPluginAPI): void {
  api.modifyHTMLTags((tags, { compilation, assetPrefix, environment }) => {
    const { output, security } = environment.config;
    const files = compilation.namedChunkGroups.get(TOOLS_CHUNK)?.getFiles() ?? [];
    const urls = files.filter((file) => file.endsWith('.js')).map((file) => assetPrefix + file);
    // Modules and integrity checks need the bundler's own loader.
    if (!urls.length || output.module || security.sri?.enable) return tags;
    const webmcp = JSON.stringify(urls).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
    // An inline script after a stylesheet would wait for it.
    const script = { tag: 'script', attrs: { 'data-webmcp': webmcp }, children: PRELOAD_SCRIPT };
    const at = tags.headTags.findIndex(({ tag }) => tag === 'script' || tag === 'link');
    return { ...tags, headTags: tags.headTags.toSpliced(Math.max(at, 0), 0, script) };
  });
}
