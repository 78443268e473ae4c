import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { fold } from '../../shared/text.js';
import { Icon } from './Icon.js';
import { moveFocus } from './moveFocus.js';

interface BrowseProps<TItem> {
  label: string;
  items: TItem[];
  /** What the filter looks in. */
  textOf(item: TItem): string;
  row(item: TItem): ReactNode;
  title(item: TItem): ReactNode;
  detail(item: TItem): ReactNode;
  /** Shown where there is no item, and where none is chosen. */
  empty: string;
  hint: string;
  toolbar?: ReactNode;
  above?: ReactNode;
  below?: ReactNode;
}

/** A list with a filter, beside the details of the chosen item. */
export function Browse<TItem extends { id: number }>(props: BrowseProps<TItem>) {
  const { label, items, textOf } = props;
  const [filter, setFilter] = useState('');
  const [chosenId, choose] = useState<number>();
  const words = fold(filter).split(/\s+/);
  const shown = items.filter((item) => words.every((word) => fold(textOf(item)).includes(word)));
  const chosen = items.find(({ id }) => id === chosenId);
  const tabStop = chosen && shown.includes(chosen) ? chosen : shown[0];
  const list = useRef<HTMLDivElement>(null);

  function open(item: TItem, row: HTMLElement) {
    // On a phone the details take room from the list.
    flushSync(() => choose(item.id));
    row.scrollIntoView({ block: 'nearest' });
  }

  function closeDetails() {
    list.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    choose(undefined);
  }

  return (
    <>
      <div className="master">
        <div className="toolbar">
          <input
            aria-label={`Filter ${label}`}
            placeholder={`Filter ${label}`}
            spellCheck={false}
            value={filter}
            onChange={({ target }) => setFilter(target.value)}
          />
          {props.toolbar}
        </div>
        <div className="scroll">
          {props.above}
          <div
            role="listbox"
            ref={list}
            aria-label={label}
            onKeyDown={(event) => moveFocus(event, 'ArrowUp', 'ArrowDown')}
          >
            {shown.map((item) => (
              <button
                type="button"
                role="option"
                key={item.id}
                aria-selected={item === chosen}
                tabIndex={item === tabStop ? 0 : -1}
                onClick={({ currentTarget }) => open(item, currentTarget)}
              >
                {props.row(item)}
              </button>
            ))}
          </div>
          {!shown.length && (
            <p className="note">{items.length ? 'Nothing matches the filter.' : props.empty}</p>
          )}
          {props.below}
        </div>
      </div>
      {chosen ? (
        <section className="detail" aria-label="Details" key={chosen.id}>
          <div className="title">
            <h2>{props.title(chosen)}</h2>
            <button type="button" className="icon" aria-label="Hide details" onClick={closeDetails}>
              <Icon name="close" />
            </button>
          </div>
          {props.detail(chosen)}
        </section>
      ) : (
        <p className="detail hint">{props.hint}</p>
      )}
    </>
  );
}
