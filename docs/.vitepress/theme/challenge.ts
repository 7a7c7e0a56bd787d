// The Start button and the verdict, for the figure after it. The figure cannot be in a slot: there,
// Vue's server renderer takes `controls` for a boolean, and empties it.
import { defineComponent, h, onMounted, type PropType, ref, type VNode } from 'vue';
import type { TankLab } from '../../../web/package/element.js';
import { type ChallengeName, challenges } from '../../lessons/challenges.ts';
import { Referee, type Standing } from '../../lessons/referee.ts';

const verdicts = { waiting: '', running: '', won: 'You won. ', lost: 'Not yet. ' };

export const Challenge = defineComponent({
  props: { name: { type: String as PropType<ChallengeName>, required: true } },

  setup({ name }) {
    const challenge = challenges[name];
    const root = ref<HTMLElement>();
    const standing = ref<Standing>({ phase: 'waiting', report: challenge.goal });
    const figure = (): TankLab => root.value?.nextElementSibling as TankLab;
    let referee: Referee | undefined;

    onMounted(() => {
      referee = new Referee(challenge, figure(), (next) => {
        standing.value = next;
      });
    });

    async function start(): Promise<void> {
      // A figure rests while it is off screen.
      figure().scrollIntoView({ block: 'nearest' });
      await customElements.whenDefined('tank-lab');
      await referee?.start();
      if (!('allow' in challenge)) figure().focus({ preventScroll: true });
    }

    return (): VNode => {
      const { phase, report } = standing.value;
      return h('div', { class: ['referee', phase], ref: root }, [
        h(
          'button',
          { type: 'button', onClick: start },
          phase === 'waiting' ? 'Start' : 'Try again',
        ),
        h('p', { role: 'status', 'aria-busy': phase === 'running' }, [
          h('strong', verdicts[phase]),
          report,
        ]),
      ]);
    };
  },
});
