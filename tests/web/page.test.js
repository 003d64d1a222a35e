// One process for them all, so that Chromium starts only once.

import './bad_input.js';
import './drawing.js';
import './input.js';
import './playing.js';
import './runs.js';
