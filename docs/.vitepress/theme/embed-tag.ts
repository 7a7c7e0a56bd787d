// Under a figure: the tag that embeds it, and its scene file or its page in The Book of Robocode.
import { withBase } from 'vitepress';
import { defineComponent, h, onMounted, ref, type VNode } from 'vue';

/** The script and what the figure's author wrote, with whole addresses, which only the browser knows. */
function tagOf(figure: Element): string {
  const attributes = [...figure.attributes].map(({ name, value }) => {
    const text = name === 'src' ? new URL(value, document.baseURI).href : value;
    return text === '' ? name : `${name}="${text}"`;
  });
  const element = new URL(withBase('/../element.js'), document.baseURI);
  const script = `<script type="module" src="${element}"></script>`;
  return `${script}\n<tank-lab\n  ${attributes.join('\n  ')}\n>${figure.textContent}</tank-lab>`;
}

export const EmbedTag = defineComponent({
  props: { book: String, file: Boolean },

  setup({ book, file }) {
    const root = ref<HTMLElement>();
    const tag = ref('');
    const src = ref<string | null>();
    onMounted(() => {
      const above = root.value?.previousElementSibling as Element;
      const figure = above.querySelector('tank-lab') ?? above;
      tag.value = tagOf(figure);
      src.value = figure.getAttribute('src');
    });

    return (): VNode =>
      h('div', { class: 'embed-tag', ref: root }, [
        h('details', { class: 'source' }, [
          h('summary', 'Its tag'),
          // VitePress gives a block of this shape its Copy button.
          h('div', { class: 'language-html' }, [
            h('button', { class: 'copy', title: 'Copy the tag' }),
            h('span', { class: 'lang' }, 'html'),
            h('pre', { tabindex: 0 }, h('code', tag.value)),
          ]),
        ]),
        book && h('a', { href: `https://book.robocode.dev/${book}` }, 'In the Book'),
        file && src.value && h('a', { href: src.value, download: '' }, 'Its scene file'),
      ]);
  },
});
