import { scopeInWords } from "../../diagnosis/site/scope.js";
import type { Note } from "../../diagnosis/site/site.js";
import { entryPath } from "../parts/entries.js";
import { Action, Field, Hidden } from "../parts/forms.js";
import { Card, Facts, Item, Notice } from "../parts/layout.js";
import { Prose } from "../parts/text.js";

export type TypedNote = Record<keyof Note, string>;

export interface RefusedNote extends TypedNote {
  problem: string;
}

export function Notes({ id, notes, refused }: { id: string; notes: Note[]; refused: RefusedNote | undefined }) {
  const { problem, text, hosts, partitions, channels } = refused ?? {};
  return (
    <Card title="Site notes">
      {notes.length > 0 && (
        <ul class="list">
          {notes.map((note) => (
            <Item
              title={<Prose text={note.text} />}
              aside={
                <Action
                  path={entryPath(id)}
                  values={{ kind: "unnote", note: JSON.stringify(note) }}
                  label={`Remove the note: ${note.text}`}
                  class="quiet"
                >
                  Remove
                </Action>
              }
            >
              <Facts of={[scopeInWords(note) || "whole site"]} />
            </Item>
          ))}
        </ul>
      )}
      <form class="stack" method="post" action={entryPath(id)}>
        <Hidden values={{ kind: "note" }} />
        {problem && (
          <Notice tone="bad">
            <p class="lines">{problem}</p>
          </Notice>
        )}
        <Field
          name="text"
          label="New note"
          value={text}
          rows={2}
          required
          hint="Askers see it with this answer."
          placeholder="module load ucx/1.17"
        />
        <details open={Boolean(hosts) || Boolean(partitions) || Boolean(channels)}>
          <summary>Only for part of the site</summary>
          <div class="stack">
            <Field name="hosts" label="Hosts" value={hosts} placeholder="gpu* node[001-064]" verbatim />
            <Field name="partitions" label="Partitions" value={partitions} placeholder="gpu debug" verbatim />
            <Field name="channels" label="Channel ids" value={channels} placeholder="C0123ABCD" verbatim />
          </div>
        </details>
        <div class="row">
          <button>Add note</button>
        </div>
      </form>
    </Card>
  );
}
