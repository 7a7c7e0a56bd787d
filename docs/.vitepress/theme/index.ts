import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme-without-fonts';
import { defineAsyncComponent } from 'vue';
import { EmbedTag } from './embed-tag.ts';
import '../../../web/element/theme.css';
import './site.css';
import './lessons.css';
import './print.css';
import './exercises.css';

export default {
  extends: DefaultTheme,
  enhanceApp({ app }) {
    // It holds every exercise, which no other page needs.
    app.component(
      'ExerciseList',
      defineAsyncComponent(() => import('./exercise-list.ts')),
    );
    app.component('EmbedTag', EmbedTag);
  },
} satisfies Theme;
