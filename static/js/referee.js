// The referee's page.

import { tagPanel } from './panels/tags.js';
import { runPage } from './shared/page.js';

runPage('referee', (scene) => ({ tags: tagPanel(scene) }));
