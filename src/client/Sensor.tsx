import { useLocation, useNavigate } from '@rspress/core/runtime';
import { useEffect } from 'react';
import { router } from './router.js';

/** Reports each page that React commits. `failure` is set beside the error page. */
export function Sensor({ failure }: { failure?: string }) {
  const navigate = useNavigate();
  const address = useLocation();
  // A passive effect runs after the router has scrolled, and in hidden tabs too.
  useEffect(() => {
    router.navigate = navigate;
    router.commit = { address, failure };
    router.onCommit?.(router.commit);
  }, [navigate, address, failure]);
  return null;
}
