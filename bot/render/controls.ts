import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
} from "discord.js";
import { shortened } from "../../base/phrasing.js";
import type { Button, Control, Menu } from "../../commands/framework/view.js";
import type { Action } from "../action.js";
import { wellFormed } from "./markdown.js";

export const MENU_CHOICES = 25;
const ROWS = 5;
const ROW_BUTTONS = 5;
const VALUE_LENGTH = 100;
const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

/** A button, or with `menu` a select menu, that has no custom id yet. */
export interface Widget {
  label: string;
  action: Action;
  emphasis?: Button["emphasis"];
  menu?: { options: APISelectMenuOption[]; many: boolean };
}

/** Discord refuses a label that is empty or too long. */
export function labelled(text: string, most: number): string {
  return wellFormed(shortened(text, most)) || "…";
}

export function chunked<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export function menuOption({ label, description }: Menu["choices"][number], value: string): APISelectMenuOption {
  return { label: labelled(label, 100), value, description: description ? labelled(description, 100) : undefined };
}

function menuWidgets(menu: Menu): Widget[] {
  const { label, call, option, opens = "here", many = false } = menu;
  const choices = menu.choices.filter(
    (choice, index) => menu.choices.findIndex((other) => other.value === choice.value) === index,
  );
  // Several menus in a message would each be sent alone. In a modal they make one answer.
  if (many && choices.length > MENU_CHOICES)
    return [{ label, action: { kind: "modal", control: { ...menu, choices } } }];
  const parts = chunked(choices, MENU_CHOICES);
  return parts.map((part, index) => {
    const direct = part.every(
      ({ value }) => value && value.length <= VALUE_LENGTH && value === wellFormed(value).trim(),
    );
    const values = direct ? undefined : part.map((choice) => choice.value);
    return {
      label: parts.length > 1 ? `${shortened(label, 120)} (${index + 1} of ${parts.length})` : label,
      action: { kind: "choose", call, opens, option, values },
      menu: { options: part.map((choice, at) => menuOption(choice, direct ? choice.value : String(at))), many },
    };
  });
}

function widgetsOf(control: Control): Widget[] {
  if (control.kind === "menu") return menuWidgets(control);
  if (control.kind === "form") return [{ label: control.label, action: { kind: "modal", control } }];
  const { label, emphasis, call, opens = "here" } = control;
  return [{ label, emphasis, action: { kind: "run", call, opens } }];
}

function hasRoom(row: Widget[] | undefined, buttons: number): row is Widget[] {
  return row !== undefined && !row[0]?.menu && row.length + buttons <= ROW_BUTTONS;
}

/** The controls in rows, in their order, and the rows in sheets that each leave one row for the message's own buttons. */
export function sheetsOf(controls: readonly Control[]): Widget[][][] {
  const rows: Widget[][] = [];
  for (const widget of controls.flatMap(widgetsOf)) {
    const last = rows.at(-1);
    if (!widget.menu && hasRoom(last, 1)) last.push(widget);
    else rows.push([widget]);
  }
  return rows.length ? chunked(rows, ROWS - 1) : [[]];
}

/** Page buttons go first, next to the text that they turn. The others share the last row where they can. */
export function arranged(sheet: Widget[][], paging: Widget[], closing: Widget[]): Widget[][] {
  if (paging.length) return [[...paging, ...closing], ...sheet];
  const last = sheet.at(-1);
  if (hasRoom(last, closing.length)) return [...sheet.slice(0, -1), [...last, ...closing]];
  return closing.length ? [...sheet, closing] : sheet;
}

function componentOf({ label, emphasis, menu }: Widget, customId: string): APIComponentInMessageActionRow {
  if (!menu) {
    const style = emphasis ? STYLES[emphasis] : ButtonStyle.Secondary;
    return { type: ComponentType.Button, custom_id: customId, label: labelled(label, 80), style };
  }
  return {
    type: ComponentType.StringSelect,
    custom_id: customId,
    placeholder: labelled(label, 150),
    options: menu.options,
    max_values: menu.many ? menu.options.length : 1,
  };
}

export function actionRows(
  rows: Widget[][],
  pack: (action: Action, slot: number) => string,
): APIActionRowComponent<APIComponentInMessageActionRow>[] {
  return rows.map((row, down) => ({
    type: ComponentType.ActionRow,
    components: row.map((widget, across) => componentOf(widget, pack(widget.action, down * ROW_BUTTONS + across))),
  }));
}
