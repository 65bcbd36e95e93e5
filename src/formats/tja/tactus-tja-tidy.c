/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/tja/tactus-tja.h"

#include <string.h>

/* Comments stay, and so does whatever stands above the measure's first symbol. */
static gboolean
is_worth_keeping (const TactusEvent *event)
{
  return event->kind != TACTUS_EVENT_LAYOUT || event->at.num == 0
         || event->text[strspn (event->text, " \t\r\n")] != '\0';
}

static TactusMeasure *
tidy_measure (const TactusMeasure *measure)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (TactusEvent));
  TactusMeasure *tidy;

  for (guint i = 0; i < measure->n_events; i++)
    if (is_worth_keeping (&measure->events[i]))
      {
        TactusEvent event = tactus_event_copy (&measure->events[i]);

        event.shares_line = FALSE;
        g_array_append_val (events, event);
      }

  tidy = tactus_measure_new (measure->notes, measure->n_notes, (TactusEvent *) events->data,
                             events->len);
  tidy->form = measure->form;
  tidy->division = MIN (measure->division, 1);
  if (measure->tail != NULL && *measure->tail != '\0')
    tidy->tail = g_ref_string_acquire (measure->tail);

  return tidy;
}

TactusSong *
tactus_tja_tidy (const TactusSong *song)
{
  TactusSong *tidy = tactus_song_copy (song);

  for (guint i = 0; i < tidy->charts->len; i++)
    {
      g_autoptr (GPtrArray) measures =
          g_ptr_array_new_with_free_func ((GDestroyNotify) tactus_measure_unref);
      TactusChart *chart = tactus_song_edit_chart (tidy, i);

      for (guint m = 0; m < tactus_chart_get_n_measures (chart); m++)
        g_ptr_array_add (measures, tidy_measure (tactus_chart_get_measure (chart, m)));

      tactus_chart_splice (chart, 0, measures->len, (TactusMeasure **) measures->pdata,
                           measures->len);
    }

  return tidy;
}
