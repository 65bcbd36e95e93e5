/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-check.h"

#include <math.h>

#include "edit/tactus-grid.h"

/* A seam is not played. Its branch command belongs with the measure below it, and any other command
 * that closes a path with the measure above. */
static guint
find_played_neighbour (const TactusCheck *self, const TactusPlace *place)
{
  guint index = place->key.position.measure;
  const TactusMeasure *measure =
      place->kind == TACTUS_PLACE_EVENT ? tactus_chart_get_measure (self->chart, index) : NULL;

  if (measure == NULL || measure->form != TACTUS_MEASURE_SEAM)
    return index;
  if (tactus_event_is_branching (&measure->events[place->index]))
    return index + 1;

  return index > 0 && tactus_time_map_get_timing (self->map, index - 1).paths != TACTUS_ALL_PATHS
             ? index - 1
             : index;
}

static TactusPosition
find_landing (const TactusCheck *self, const TactusPlace *place)
{
  guint neighbour = find_played_neighbour (self, place);

  return neighbour != place->key.position.measure
                 && tactus_time_map_plays (self->map, place->path, neighbour)
             ? TACTUS_POSITION (neighbour, 0, 1)
             : tactus_grid_settle (self->map, place->path, place->key.position);
}

TactusFinding *
tactus_check_report (TactusCheck *self, TactusPlace place, const char *format, ...)
{
  TactusFinding *finding = g_new (TactusFinding, 1);
  va_list arguments;

  va_start (arguments, format);
  *finding = (TactusFinding){
    .rule = self->rule,
    .severity = self->rule->severity,
    .song = self->song,
    .chart = self->chart_index,
    .place = place,
    .time = NAN,
    .message = g_strdup_vprintf (format, arguments),
  };
  va_end (arguments);

  if (tactus_place_has_position (&place))
    {
      finding->landing = find_landing (self, &place);
      finding->measure_number =
          tactus_time_map_get_timing (self->map, finding->landing.measure).number;
      finding->time = tactus_time_map_get_audio_time (self->map, finding->landing);
    }

  g_ptr_array_add (self->findings, finding);

  return finding;
}

guint
tactus_check_count_paths (const TactusCheck *self)
{
  return tactus_time_map_count_paths (self->map);
}

TactusPlace
tactus_check_at_field (const TactusCheck *self, const char *name)
{
  int index = tactus_fields_find (self->chart->fields, name);

  return index >= 0 ? (TactusPlace){ TACTUS_PLACE_FIELD, index }
                    : (TactusPlace){ TACTUS_PLACE_CHART };
}

TactusPlace
tactus_check_at_position (const TactusCheck *self, TactusPosition position)
{
  guint paths = tactus_time_map_get_timing (self->map, position.measure).paths;

  return (TactusPlace){ TACTUS_PLACE_POSITION,
                        0,
                        { position },
                        paths != 0 ? g_bit_nth_lsf (paths, -1) : TACTUS_PATH_NORMAL };
}

TactusPlace
tactus_check_at_event (const TactusCheck *self, guint measure, const TactusEvent *event)
{
  TactusPlace place = tactus_check_at_position (self, (TactusPosition){ measure, event->at });

  place.kind = TACTUS_PLACE_EVENT;
  place.index = event - tactus_chart_get_measure (self->chart, measure)->events;
  place.path =
      tactus_check_at_position (self, TACTUS_POSITION (find_played_neighbour (self, &place), 0, 1))
          .path;

  return place;
}

TactusPlace
tactus_check_at_note (const TactusCheck *self, guint measure, const TactusNote *note)
{
  TactusPlace place = tactus_check_at_position (self, (TactusPosition){ measure, note->at });

  place.kind = TACTUS_PLACE_NOTE;
  place.index = note - tactus_chart_get_measure (self->chart, measure)->notes;
  place.key = tactus_note_key (&(TactusPlacedNote){ *note, place.key.position });

  return place;
}
