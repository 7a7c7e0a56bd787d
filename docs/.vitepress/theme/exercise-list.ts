// Every exercise of the lessons, by chapter, with the reader's progress.
import { useData, withBase } from 'vitepress';
import { defineComponent, h, onMounted, onUnmounted, ref, type VNode } from 'vue';
import { builtIns, hasGoals } from '../../../web/exercises/built-in.ts';
import type { ExerciseInput } from '../../../web/exercises/exercise.ts';
import { allWork, type Work } from '../../../web/state/exercise-work.ts';
import { duration } from '../../../web/text/duration.ts';
import { textStore } from '../../../web/ui/text-store.ts';

const exercises = builtIns.filter(hasGoals);
const store = textStore(() => localStorage);

function standingOf(work: Work | undefined): '' | 'Started' | 'Passed' {
  if (work?.passed !== undefined) return 'Passed';
  return work?.source ? 'Started' : '';
}

function row({ id, title, goal, minutes, chapter, starter }: ExerciseInput, work?: Work): VNode {
  const standing = standingOf(work);
  const facts = [minutes && duration(minutes), !starter && 'no code', standing].filter(Boolean);
  return h('li', { class: standing.toLowerCase() }, [
    h('a', { href: withBase(`/lessons/${chapter}.html#exercise-${id}`) }, title),
    h('span', { class: 'facts' }, facts.join(' · ')),
    h('span', { class: 'goal' }, goal),
  ]);
}

export default defineComponent({
  setup() {
    const { theme } = useData();
    const work = ref(new Map<string | undefined, Work>());
    const read = (): void => {
      work.value = new Map(allWork(store));
    };
    onMounted(() => {
      read();
      window.addEventListener('storage', read);
    });
    onUnmounted(() => window.removeEventListener('storage', read));

    const pages: { text: string; link: string }[] = theme.value.sidebar[0].items;
    function chapter({ text, link }: { text: string; link: string }): VNode[] {
      const own = exercises.filter((it) => link === `/lessons/${it.chapter}`);
      const rows = own.map((it) => row(it, work.value.get(it.id)));
      return own.length > 0 ? [h('h2', text), h('ol', rows)] : [];
    }

    return (): VNode => {
      const { length } = exercises.filter(({ id }) => standingOf(work.value.get(id)) === 'Passed');
      return h('div', { class: 'exercise-list' }, [
        h('label', [
          `You have passed ${length} of ${exercises.length}.`,
          h('progress', { value: length, max: exercises.length }),
        ]),
        ...pages.flatMap(chapter),
      ]);
    };
  },
});
