import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { formatCount } from '../../../model/units.js';
import { amend } from '../place.js';

export interface Column<Row> {
  header: string;
  cell(row: Row): ComponentChildren;
  /** The `sort` that its header selects. */
  sort?: string;
  text?: boolean;
  /** Left out on a narrow screen. */
  optional?: boolean;
}

interface Props<Row> {
  label: string;
  columns: readonly (Column<Row> | false)[];
  rows: readonly Row[];
  /** Where a row leads. Its first cell is the link. */
  link?(row: Row): string | undefined;
  selected?: Row;
  /** The column that the rows are ordered by, and whether that puts the smallest first. */
  sort?: string;
  ascending?: boolean;
  page?: number;
}

export function Table<Row>({
  label,
  columns: given,
  rows,
  link,
  selected,
  sort,
  ascending,
  page = 100,
}: Props<Row>) {
  const [pages, setPages] = useState(1);
  const columns = given.filter((column) => column !== false);
  const limit = Math.max(pages * page, selected === undefined ? 0 : rows.indexOf(selected) + 1);
  const style = ({ text, optional }: Column<Row>, index: number): string =>
    `${text || index === 0 ? 'text' : 'figure'}${optional ? ' optional' : ''}`;
  return (
    <>
      <section class="scroll" tabIndex={0} aria-label={label}>
        <table>
          <thead>
            <tr>
              {columns.map((column, index) => {
                const sorted = column.sort !== undefined && column.sort === sort;
                return (
                  <th
                    key={column.header}
                    scope="col"
                    class={style(column, index)}
                    aria-sort={sorted ? (ascending ? 'ascending' : 'descending') : undefined}
                  >
                    {column.sort === undefined ? (
                      column.header
                    ) : (
                      <button type="button" onClick={() => amend({ sort: column.sort })}>
                        {column.header}
                        {sorted && <span aria-hidden="true">{ascending ? ' ▲' : ' ▼'}</span>}
                      </button>
                    )}
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, limit).map((row, line) => {
              const href = link?.(row);
              return (
                <tr key={line} class={row === selected ? 'selected' : ''}>
                  {columns.map((column, index) => (
                    <td key={column.header} class={style(column, index)}>
                      {index === 0 && href ? (
                        <a href={href} aria-current={row === selected || undefined}>
                          {column.cell(row)}
                        </a>
                      ) : (
                        column.cell(row)
                      )}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </section>
      {rows.length > limit && (
        <button type="button" class="more" onClick={() => setPages(Math.ceil(limit / page) * 4)}>
          Show more ({formatCount(rows.length - limit)} left)
        </button>
      )}
    </>
  );
}
