/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "edit/taiko/tactus-bar.h"

#include <string.h>

#include "edit/tactus-event-edit.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-number.h"

#define FINEST_KEPT_DIVISION 192

void
tactus_bar_clear (TactusBar *bar)
{
  g_array_unref (bar->notes);
  g_array_unref (bar->events);
}

char *
tactus_signature_to_string (TactusSignature signature)
{
  g_autofree char *numerator = tactus_number_to_string (signature.numerator);
  g_autofree char *denominator = tactus_number_to_string (signature.denominator);

  return g_strconcat (numerator, "/", denominator, NULL);
}

TactusEvent
tactus_signature_to_event (TactusSignature signature)
{
  g_autofree char *value = tactus_signature_to_string (signature);

  return tactus_tja_event_new (TACTUS_EVENT_MEASURE, value);
}

/* Moves @bar on to the one that holds @offset, and returns the part of it that lies before. */
static TactusFraction
seek_bar (const GArray *bars, TactusBar **bar, TactusFraction offset)
{
  const TactusBar *last = &g_array_index (bars, TactusBar, bars->len - 1);

  while (*bar < last && tactus_fraction_compare ((*bar)[1].start, offset) <= 0)
    (*bar)++;

  return tactus_fraction_divide (tactus_fraction_subtract (offset, (*bar)->start), (*bar)->length);
}

static void
deal_event (TactusBar *bar, const TactusEvent *event, TactusFraction at)
{
  gboolean is_spacing = event->kind == TACTUS_EVENT_LAYOUT && strstr (event->text, "//") == NULL;
  TactusEvent copy;

  if (is_spacing && ((at.num == 0) != (event->at.num == 0) || event->at.num == event->at.den))
    return;

  if (event->kind != TACTUS_EVENT_MEASURE)
    copy = tactus_event_copy (event);
  else if (at.num == 0 && bar->states_signature)
    {
      g_auto (TactusEvent) wanted = tactus_signature_to_event (bar->signature);

      copy = tactus_event_rewrite (event, &wanted);
      bar->states_signature = FALSE;
    }
  else if (!tactus_event_take_comment (event, &copy))
    return;

  copy.at = at;
  copy.shares_line = FALSE;
  g_array_append_val (bar->events, copy);
}

/* The new bars are written as finely as the old measure was, where its cells fit them. */
static void
keep_division (TactusBar *bar, const TactusMeasure *measure, TactusFraction length)
{
  TactusFraction cells = tactus_fraction_multiply (tactus_fraction_divide (bar->length, length),
                                                   TACTUS_FRACTION ((gint32) measure->division, 1));
  gint64 division = measure->division > 1 && cells.den == 1 && cells.num > 0
                        ? tactus_lcm (MAX (bar->division, 1), cells.num)
                        : bar->division;

  if (division <= FINEST_KEPT_DIVISION)
    bar->division = (guint) division;
}

TactusBar *
tactus_bars_deal (const GArray *bars,
                  const TactusMeasure *measure,
                  TactusBar *from,
                  TactusFraction start,
                  TactusFraction length)
{
  TactusBar *bar = from;
  TactusFraction at;

  for (guint i = 0; i < measure->n_notes; i++)
    {
      TactusNote note = tactus_note_copy (&measure->notes[i]);

      note.at = seek_bar (bars, &bar,
                          tactus_fraction_add (start, tactus_fraction_multiply (note.at, length)));
      g_array_append_val (bar->notes, note);
    }

  bar = from;
  for (guint i = 0; i < measure->n_events; i++)
    {
      at = seek_bar (
          bars, &bar,
          tactus_fraction_add (start, tactus_fraction_multiply (measure->events[i].at, length)));
      deal_event (bar, &measure->events[i], at);
    }

  at = seek_bar (bars, &bar, tactus_fraction_add (start, length));
  for (TactusBar *covered = from; length.num > 0 && covered < bar + (at.num > 0); covered++)
    keep_division (covered, measure, length);

  if (measure->tail == NULL || strstr (measure->tail, "//") == NULL)
    return bar;

  if (at.num == at.den || (at.num == 0 && bar > from))
    (at.num == 0 ? bar - 1 : bar)->tail = measure->tail;
  else
    g_array_append_vals (
        bar->events, &(TactusEvent){ .at = at, .text = g_ref_string_acquire (measure->tail) }, 1);

  return bar;
}

TactusMeasure *
tactus_bar_freeze (TactusBar *bar)
{
  TactusMeasure *measure;

  if (bar->states_signature)
    {
      TactusEvent event = tactus_signature_to_event (bar->signature);

      g_array_prepend_val (bar->events, event);
    }

  measure = tactus_measure_new ((TactusNote *) bar->notes->data, bar->notes->len,
                                (TactusEvent *) bar->events->data, bar->events->len);
  measure->division = MAX (bar->division, bar->notes->len + bar->events->len > 0);
  measure->tail = bar->tail != NULL ? g_ref_string_new (bar->tail) : NULL;

  return measure;
}
