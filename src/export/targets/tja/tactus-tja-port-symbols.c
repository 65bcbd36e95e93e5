/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "export/targets/tja/tactus-tja-port.h"

#include <glib/gi18n.h>
#include <math.h>

#include "edit/tactus-event-edit.h"
#include "formats/tja/tactus-tja-dan.h"
#include "formats/tja/tactus-tja-line.h"
#include "model/tactus-dan.h"
#include "model/tactus-number.h"

/* Puts something in the place of each note and command that the target lacks. */

typedef struct
{
  TactusTjaPort *port;
  TactusDraft *draft;
  guint chart;
  guint measure;
} Pass;

static TactusEvent
new_event (TactusEventKind kind, double value)
{
  g_autofree char *text = tactus_number_to_string (value);

  return tactus_tja_event_new (kind, text);
}

/* The measure keeps its division, so a note that goes leaves a rest. */
static void
substitute_note (Pass *pass, guint index, const TactusNote *note)
{
  const TactusFeature *feature = tactus_feature_find_note ((char) note->kind);
  const TactusTarget *target = pass->port->target;
  TactusPosition position = { pass->measure, note->at };
  gboolean gives_way =
      tactus_feature_get_lacking (feature, target->bit) != 0
      || tactus_feature_select (feature, target->bit, TACTUS_SUPPORT_PLAYED_AS) != 0;
  TactusNote written = *note;

  if (gives_way)
    {
      tactus_tja_port_lose (pass->port, "note-kind", pass->chart, &position,
                            _ ("%s has no note %s (%s), so it becomes %c."), target->title,
                            feature->name, _ (tactus_note_kinds[note->kind].name),
                            feature->substitute);
      written.kind = feature->substitute;
    }
  else if (note->lower_case)
    tactus_tja_port_lose (pass->port, "spelling", pass->chart, &position,
                          _ ("Notes are written in capitals."));
  else
    return;

  written.lower_case = FALSE;
  if (written.kind == '0')
    g_array_remove_index (tactus_draft_edit_notes (pass->draft, pass->measure), index);
  else
    g_array_index (tactus_draft_edit_notes (pass->draft, pass->measure), TactusNote, index) =
        written;
}

static void
replace_event (Pass *pass, guint index, TactusEvent event)
{
  TactusEvent *old =
      &g_array_index (tactus_draft_edit_events (pass->draft, pass->measure), TactusEvent, index);

  event.at = old->at;
  tactus_event_clear (old);
  *old = event;
}

static void
substitute_next_song (Pass *pass, guint index, const TactusEvent *event)
{
  g_autofree char *wave = tactus_tja_next_song_dup (event, TACTUS_DAN_WAVE);
  TactusTjaPort *port = pass->port;

  if (tactus_tja_port_lacks (port, TACTUS_FEATURE_COMMAND, "#NEXTSONG"))
    {
      tactus_tja_port_lose (
          port, "dan-songs", pass->chart, &(TactusPosition){ pass->measure, event->at },
          _ ("%s has no #NEXTSONG, so the songs are joined into one, with a #DELAY between them."),
          port->target->title);
      replace_event (pass, index, new_event (TACTUS_EVENT_DELAY, TACTUS_DAN_INTERMISSION_SECONDS));
    }
  else if (*wave != '\0')
    {
      g_autofree char *name = tactus_tja_port_pack_audio (
          port, wave, tactus_tja_port_get_origin (port, pass->chart)->chart_index);
      TactusEvent renamed = tactus_event_copy (event);

      tactus_tja_next_song_set (&renamed, TACTUS_DAN_WAVE, name);
      replace_event (pass, index, renamed);
    }
}

/* Notes that only moved up or down would stand still, so they come from the side at that speed. */
static void
substitute_scroll (Pass *pass, guint index, const TactusEvent *event)
{
  if (!(fabs (event->value2) > 0)
      || !tactus_tja_port_lacks (pass->port, TACTUS_FEATURE_COMMAND, TACTUS_FEATURE_COMPLEX_SCROLL))
    return;

  tactus_tja_port_lose (pass->port, "scroll", pass->chart,
                        &(TactusPosition){ pass->measure, event->at },
                        _ ("%s only scrolls sideways, so #SCROLL loses its vertical part."),
                        pass->port->target->title);
  replace_event (
      pass, index,
      new_event (TACTUS_EVENT_SCROLL, event->value != 0 ? event->value : fabs (event->value2)));
}

/* @argument counts the command's values from 0. */
static void
pack_picture (Pass *pass, guint index, const TactusEvent *event, guint argument)
{
  g_autofree char *value = tactus_tja_event_dup_value (event);
  g_auto (GStrv) arguments = g_strsplit (value, ",", -1);
  g_autofree char *joined = NULL;
  g_autofree char *line = NULL;
  char *name;

  if (argument >= g_strv_length (arguments))
    return;

  name = tactus_tja_port_pack_media (pass->port, g_strstrip (arguments[argument]),
                                     TACTUS_MEDIA_PICTURE);
  if (name == NULL)
    return;

  g_free (arguments[argument]);
  arguments[argument] = name;
  joined = g_strjoinv (",", arguments);
  line = tactus_tja_line_replace_value (event->text, joined);
  replace_event (pass, index, tactus_tja_event_parse (line, -1));
}

static void
substitute_command (Pass *pass, guint index, const TactusEvent *event)
{
  g_autofree char *name = NULL;
  TactusTjaLine line;

  if (!tactus_tja_line_split (event->text, &line))
    return;

  name = g_ascii_strup (line.name, line.name_end - line.name);
  if (tactus_tja_port_lacks (pass->port,
                             *name == '#' ? TACTUS_FEATURE_COMMAND : TACTUS_FEATURE_HEADER, name))
    {
      tactus_tja_port_lose (
          pass->port, "command", pass->chart, &(TactusPosition){ pass->measure, event->at },
          _ ("%s has no %s, so it is left out."), pass->port->target->title, name);
      tactus_draft_remove_event (pass->draft, pass->measure, index);
    }
  else if (g_str_equal (name, "#ADDOBJECT"))
    pack_picture (pass, index, event, 3);
  else if (g_str_equal (name, "#CHANGETEXTURE"))
    pack_picture (pass, index, event, 1);
}

static void
substitute_in_measure (Pass *pass, const TactusMeasure *measure)
{
  for (guint i = measure->n_notes; i-- > 0;)
    if (measure->notes[i].kind > TACTUS_NOTE_END)
      substitute_note (pass, i, &measure->notes[i]);

  for (guint i = measure->n_events; i-- > 0;)
    if (measure->events[i].kind == TACTUS_EVENT_NEXT_SONG)
      substitute_next_song (pass, i, &measure->events[i]);
    else if (measure->events[i].kind == TACTUS_EVENT_SCROLL)
      substitute_scroll (pass, i, &measure->events[i]);
    else if (measure->events[i].kind != TACTUS_EVENT_LAYOUT)
      substitute_command (pass, i, &measure->events[i]);
}

static void
substitute_head_scroll (Pass *pass)
{
  const TactusTimeMap *origin = tactus_tja_port_get_origin (pass->port, pass->chart);
  double speed = tactus_song_get_number (origin->song, origin->chart_index, "HEADSCROLL", 1);
  g_auto (TactusEvent) event = new_event (TACTUS_EVENT_SCROLL, speed);

  if (speed == 1 || !tactus_tja_port_lacks (pass->port, TACTUS_FEATURE_HEADER, "HEADSCROLL"))
    return;

  tactus_tja_port_lose (pass->port, "scroll", pass->chart, NULL,
                        _ ("HEADSCROLL becomes a #SCROLL at the start."));
  tactus_draft_open_with_events (pass->draft, 0, &event, 1);
}

gboolean
tactus_tja_port_substitute (TactusTjaPort *self, GError **error)
{
  for (guint chart = 0; chart < self->song->charts->len; chart++)
    {
      g_autoptr (TactusTimeMap) map = tactus_time_map_new (self->song, chart);
      g_autoptr (TactusDraft) draft = tactus_draft_new (map);
      Pass pass = { .port = self, .draft = draft, .chart = chart };
      TactusSong *song;

      for (; pass.measure < map->n_measures; pass.measure++)
        substitute_in_measure (&pass, tactus_chart_get_measure (map->chart, pass.measure));
      substitute_head_scroll (&pass);

      if ((song = tactus_draft_finish (draft, error)) == NULL)
        return FALSE;
      tactus_tja_port_advance (self, song);
    }

  return TRUE;
}
