import { createRoot } from 'react-dom/client';
import { openBrowser } from './machine/browser.js';

void openBrowser(() => undefined).then(() => createRoot(document.body).render(<p>Perilune</p>));
