/** An entry of the nav or a sidebar, as Rspress normalises it. */
export interface MenuData {
  text?: string;
  link?: string;
  items?: MenuData[];
  sectionHeaderText?: string;
}

export interface ThemeData {
  title?: string;
  description?: string;
  /** A list, or one for each version. */
  nav?: MenuData[] | Record<string, MenuData[]>;
  /** Keyed by path prefix. */
  sidebar?: Record<string, MenuData[]>;
}

/** The part of Rspress's site data that the tools read. */
export interface SiteData {
  title: string;
  description: string;
  /** With a slash at both ends. */
  base: string;
  siteOrigin: string;
  lang: string;
  locales: { lang: string; label: string; title?: string; description?: string }[];
  multiVersion: { default: string; versions: string[] };
  route: { cleanUrls?: boolean };
  themeConfig: ThemeData & { locales?: (ThemeData & { lang: string })[] };
}

export const themeOf = ({ themeConfig }: SiteData, lang: string): ThemeData =>
  themeConfig.locales?.length
    ? (themeConfig.locales.find((locale) => locale.lang === lang) ?? {})
    : themeConfig;

/** The site's title and description in one language. */
export function labelsOf(data: SiteData, lang: string) {
  const sources = [themeOf(data, lang), data.locales.find((locale) => locale.lang === lang), data];
  return {
    title: sources.find((source) => source?.title)?.title,
    description: sources.find((source) => source?.description)?.description,
  };
}
