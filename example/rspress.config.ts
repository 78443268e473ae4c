import path from 'node:path';
import { defineConfig } from '@rspress/core';
import { pluginWebMcp } from '@rspress/plugin-webmcp';

export default defineConfig({
  title: 'Greenhouse',
  description: 'A small manual for growing seedlings.',
  lang: 'en',
  locales: [
    { lang: 'en', label: 'English' },
    { lang: 'zh', label: '简体中文' },
  ],
  globalUIComponents: [path.join(import.meta.dirname, 'components/SowingDateTool.tsx')],
  plugins: [pluginWebMcp({ devtools: true })],
});
