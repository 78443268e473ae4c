// Runs first in `rspress dev`, before any actor exists. No production build includes it.
import './hotReplace.js';
