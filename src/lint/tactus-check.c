/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lint/tactus-check.h"

#include <math.h>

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
      finding->measure_number =
          tactus_time_map_get_timing (self->map, place.key.position.measure).number;
      finding->time = tactus_time_map_get_audio_time (self->map, place.key.position);
    }

  g_ptr_array_add (self->findings, finding);

  return finding;
}

guint
tactus_check_count_paths (const TactusCheck *self)
{
  return self->map->has_branches ? TACTUS_N_PATHS : 1;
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
