const PATHS = {
  logo: 'M5.5 1.5v3m5-3v3M3 4.5h10V7a5 5 0 0 1-10 0zM8 12v2.5',
  close: 'm4 4 8 8m0-8-8 8',
  external: 'M9.5 2.5h4v4m0-4-6 6M12 9.5v4H2.5V4h4',
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
