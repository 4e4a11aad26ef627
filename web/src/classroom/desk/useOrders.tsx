import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBusy } from "../../online/useBusy";
import { href, navigate } from "../../shell/router";
import { Popup } from "../../ui/Popup";
import type { ClassCommand } from "../../wire/api";
import type { Attendance } from "../attendance";

type Order = Omit<ClassCommand, "id">;

export interface Orders {
  give: (order: Order) => void;
  /** Gives an order that cannot be undone, once the teacher has read a note of what it does. */
  ask: (order: Order, label: string, note: string) => void;
  /** The popup that asks. */
  question: JSX.Element | null;
}

export function useOrders(attendance: Attendance): Orders {
  const [, run] = useBusy();
  const [asked, setAsked] = useState<{ order: Order; label: string; note: string } | null>(null);
  function give(order: Order): void {
    setAsked(null);
    run(async (signal) => {
      await attendance.send(order, signal);
      if (order.type === "erase") navigate(href("class"));
    });
  }
  return {
    give,
    ask: (order, label, note) => setAsked({ order, label, note }),
    question: asked && (
      <Popup title={asked.label} onCancel={() => setAsked(null)}>
        <p class="desk-question">{asked.note}</p>
        <button type="button" class="button primary" onClick={() => give(asked.order)}>
          {asked.label}
        </button>
      </Popup>
    ),
  };
}
