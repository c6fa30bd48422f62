import { type ComponentChildren, render } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MainBlock } from '../payload.js';
import { hasBlock, loadBlock } from './blocks.js';
import { linkTo, type Place, usePlace } from './place.js';
import { CodeView } from './views/code.js';
import { ComparisonView } from './views/comparison.js';
import { LayersView } from './views/layers.js';
import { LoopsView } from './views/loops.js';
import { OpsView } from './views/ops.js';
import { Overview } from './views/overview.js';
import { RooflineView } from './views/roofline.js';
import { TimelineView } from './views/timeline.js';

interface View {
  id: string;
  title: string;
  draw(place: Place): ComponentChildren;
}

/** Only the views that have data. */
function viewsOf(main: MainBlock): View[] {
  const { profile, library, lwp, diff } = main;
  const timed = hasBlock('calls') ? profile : null;
  const view = <Data,>(
    id: string,
    title: string,
    data: Data | null | false,
    draw: (data: Data, place: Place) => ComponentChildren,
  ): View[] => (data ? [{ id, title, draw: (place) => draw(data, place) }] : []);
  const layered = timed && (timed.figures.totals.layers > 0 || timed.figures.passes.length > 1) && timed;
  const plotted = timed?.roofline.rows.some((row) => row.intensity && row.flopsPerSecond) ? timed : null;
  return [
    ...view('overview', 'Overview', main, () => <Overview main={main} />),
    ...view('ops', 'Ops', timed, (part, place) => <OpsView part={part} place={place} />),
    ...view('layers', timed?.figures.totals.layers ? 'Layers' : 'Passes', layered, (part, place) => (
      <LayersView part={part} place={place} />
    )),
    ...view('roofline', 'Roofline', plotted, (part, place) => <RooflineView part={part} place={place} />),
    ...view('timeline', 'Timeline', timed?.figures.totals.timeNs ? timed : null, (part, place) => (
      <TimelineView part={part} place={place} />
    )),
    ...view('code', 'Machine code', library, (code, place) => (
      <CodeView library={code} hot={profile?.code ?? []} place={place} />
    )),
    ...view('loops', 'Loops', lwp, (result, place) => <LoopsView lwp={result} place={place} />),
    ...view('comparison', 'Comparison', diff, (result, place) => (
      <ComparisonView diff={result} place={place} />
    )),
  ];
}

function ThemeButton() {
  const [dark, setDark] = useState(matchMedia('(prefers-color-scheme: dark)').matches);
  const toggle = (): void => {
    document.documentElement.dataset.theme = dark ? 'light' : 'dark';
    setDark(!dark);
    // The canvas reads its colours when it is laid out.
    dispatchEvent(new Event('resize'));
  };
  return (
    <button type="button" class="theme" onClick={toggle}>
      {dark ? 'Light' : 'Dark'} theme
    </button>
  );
}

function App({ main }: { main: MainBlock }) {
  const place = usePlace();
  const views = viewsOf(main);
  const active = views.find(({ id }) => id === place.view) ?? views[0]!;
  useEffect(() => {
    document.title = `${active.title}: ${main.title} - kernscope`;
    scrollTo(0, 0);
  }, [active.title, main.title]);
  return (
    <>
      <header>
        <h1>
          <span class="brand">kernscope</span> {main.title}
        </h1>
        <ThemeButton />
        <nav aria-label="Views">
          {views.map(({ id, title }) => (
            <a key={id} href={linkTo({ view: id })} aria-current={id === active.id ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main key={active.id} data-view={active.id}>
        {active.draw(place)}
      </main>
      <footer>Written by kernscope {main.version}.</footer>
    </>
  );
}

loadBlock('main').then((main) => render(<App main={main} />, document.getElementById('app')!));
