// The controls that only the slime has.

import { fit, zoom } from '../board/camera';
import type { Stage } from '../board/stage';
import type { Context } from '../ui/context';
import { h, type Part, setText, setValue, uniqueId } from '../ui/dom';
import { FieldMessages } from '../ui/field-messages';
import { iconButton } from '../ui/icons';

/** N, as a slider and a number. The slider's far end means all of the food, however much is added. */
export function countControl({ session, words, mode }: Context<'slime'>): Part {
  const id = uniqueId();
  const slider = h('input', { type: 'range', min: 0, 'aria-label': words.slime.count, disabled: mode !== 'play' });
  const number = h('input', { id, type: 'number', name: 'n', min: 0, inputmode: 'numeric', readonly: mode !== 'play' });
  const total = h('span', { class: 'hint' });
  const messages = new FieldMessages(words, number);
  let group = {};
  let isTyping = false;

  const render = (): void => {
    const { doc, analysis } = session;
    const failure = analysis.failure?.field === 'n' ? analysis.failure : undefined;
    const foods = failure?.code === 'bad-count' ? failure.params.foods : (analysis.solved?.puzzle.food.length ?? 0) / 2;
    slider.max = number.max = String(foods);
    setValue(slider, doc.n || slider.max);
    if (doc.n || !isTyping) setValue(number, doc.n || slider.max);
    setText(total, words.slime.outOf(foods));
    messages.show(doc.n, failure);
  };

  slider.addEventListener('input', () =>
    session.edit({ n: slider.value === slider.max ? '' : slider.value }, { group }),
  );
  number.addEventListener('input', () => {
    isTyping = true;
    session.edit({ n: number.value }, { group });
  });
  const settle = (): void => {
    [group, isTyping] = [{}, false];
    render();
  };
  slider.addEventListener('change', settle);
  number.addEventListener('blur', settle);

  const head = h('div', { class: 'head' }, h('label', { for: id }, words.slime.count));
  const row = h('div', { class: 'row count' }, slider, number, total);
  return { element: h('div', { class: 'field' }, head, row, messages.element), render };
}

export function cameraButtons({ words }: Context<'slime'>, stage: Stage): Part {
  const element = h(
    'div',
    { class: 'camera' },
    iconButton('zoomIn', words.slime.zoomIn, () => zoom(stage, 1)),
    iconButton('zoomOut', words.slime.zoomOut, () => zoom(stage, -1)),
    iconButton('fit', words.slime.fit, () => fit(stage)),
  );
  return { element, render() {} };
}
