import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import { Challenge } from './challenge.ts';
import { EmbedTag } from './embed-tag.ts';
import '../../../web/element/theme.css';
import './site.css';
import './lessons.css';
import './print.css';

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    app.component('Challenge', Challenge);
    app.component('EmbedTag', EmbedTag);
  },
} satisfies Theme;
