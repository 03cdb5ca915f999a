import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Observable } from '../notifier';
import { windowOf } from '../window';

/** The latest value, for a listener that outlives the render that added it. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Gives a function that renders the component again, for a change that is not in its own state. */
export function useRenderAgain(): () => void {
  const [, dispatch] = useReducer((count: number) => count + 1, 0);
  return () => dispatch(undefined);
}

/** The present state of `source`. The component renders again whenever that changes. */
export function useObserved<State>(source: Observable<State>): State {
  const renderAgain = useRenderAgain();
  const rendered = useLatest(source.state);
  useLayoutEffect(() => {
    if (source.state !== rendered.current) renderAgain();
    return source.subscribe(() => renderAgain());
  }, [source]);
  return source.state;
}

type Visibility = 'in view' | 'above' | 'away';

/** Whether an element is in the viewport, above it or elsewhere. The top `inset` pixels count as above it. */
export function useVisibility(element: { readonly current: Element | null }, inset = 0): Visibility {
  const [visibility, setVisibility] = useState<Visibility>('in view');
  useLayoutEffect(() => {
    const update = (entries: IntersectionObserverEntry[]): void => {
      for (const { isIntersecting, boundingClientRect } of entries) {
        if (isIntersecting) setVisibility('in view');
        else setVisibility(boundingClientRect.top < inset ? 'above' : 'away');
      }
    };
    const observer = new (windowOf(element.current).IntersectionObserver)(update, {
      rootMargin: `${-inset}px 0px 0px`,
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return visibility;
}

/** A pause this long ends an undo step. */
const PAUSE_MS = 1000;

/** Gives a function to call at each keystroke. It returns the same object until the typing pauses. */
export function useTypingGroup(): () => object {
  const typing = useRef({ group: {}, at: Number.NEGATIVE_INFINITY });
  return () => {
    const now = performance.now();
    const group = now - typing.current.at < PAUSE_MS ? typing.current.group : {};
    typing.current = { group, at: now };
    return group;
  };
}
