import './connect';

import '../main';
