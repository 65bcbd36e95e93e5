/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "tactus-demo-chart.h"

#include "tactus-demo-synth.h"

#define CELL_PULSES 60
#define SHORTEST_HOLD 6

static const struct
{
  const char *file;
  int lane;
} keysounds[DEMO_N_PARTS] = {
  [DEMO_KICK] = { "kick.ogg", 10 },   [DEMO_SNARE] = { "snare.ogg", 31 },
  [DEMO_TAIKO] = { "taiko.ogg", 32 }, [DEMO_CRASH] = { "crash.ogg", 1 },
  [DEMO_LEAD] = { "lead.ogg" },
};

static const char head[] =
    "{\n"
    "    \"bpm_events\": [\n"
    "    ],\n"
    "    \"info\": {\n"
    "        \"artist\": \"Tactus\",\n"
    "        \"chart_name\": \"NM\",\n"
    "        \"genre\": \"Festival Pop\",\n"
    "        \"init_bpm\": " G_STRINGIFY (DEMO_BPM) ",\n"
                                                    "        \"judge_rank\": 100,\n"
                                                    "        \"level\": 6,\n"
                                                    "        \"mode_hint\": \"ez2-7k\",\n"
                                                    "        \"resolution\": 240,\n"
                                                    "        \"title\": \"Paper Lanterns\",\n"
                                                    "        \"total\": 100,\n"
                                                    "        \"x_tier\": \"NM\"\n"
                                                    "    },\n"
                                                    "    \"sound_channels\": [\n";

static const char tail[] = "    ],\n"
                           "    \"stop_events\": [\n"
                           "    ],\n"
                           "    \"version\": \"1.0.0\"\n"
                           "}\n";

const char *
tactus_demo_get_keysound (TactusDemoPart part)
{
  return keysounds[part].file;
}

static void
write_note (GString *text, gboolean continues, int n_cells, int lane, double gain, int cell)
{
  g_string_append_printf (text, "                {\"c\":%s,\"l\":%d,\"x\":%d,",
                          continues ? "true" : "false", n_cells * CELL_PULSES, lane);
  if (gain < 1)
    g_string_append_printf (text, "\"x_vel\":%d,", (int) (gain * 127));
  g_string_append_printf (text, "\"y\":%d},\n", cell * CELL_PULSES);
}

static void
write_part (GString *text, TactusDemoPart part)
{
  static const int lane_of_degree[7] = { 11, 12, 13, 14, 14, 15, 12 };
  TactusDemoNote note;

  if (part == DEMO_LEAD)
    write_note (text, FALSE, 0, 0, 1, 0);

  for (int cell = 0; cell < DEMO_N_CELLS; cell++)
    {
      if (!tactus_demo_find_note (part, cell, &note))
        continue;

      if (part == DEMO_LEAD)
        write_note (text, TRUE, note.length < SHORTEST_HOLD ? 0 : note.length / 2 * 2 - 2,
                    lane_of_degree[note.degree % 7], 1, cell);
      else
        write_note (text, FALSE, 0, note.symbol == 'X' ? keysounds[part].lane : 0,
                    tactus_demo_get_gain (&note), cell);
    }
}

static void
drop_last_comma (GString *text)
{
  g_string_erase (text, (gssize) text->len - 2, 1);
}

static void
begin_channel (GString *text, const char *file)
{
  g_string_append_printf (
      text, "        {\n            \"name\": \"%s\",\n            \"notes\": [\n", file);
}

static void
end_channel (GString *text)
{
  drop_last_comma (text);
  g_string_append (text, "            ]\n        },\n");
}

char *
tactus_demo_write_chart (void)
{
  GString *text = g_string_new (head);

  begin_channel (text, DEMO_BACKING_FILE);
  write_note (text, FALSE, 0, 0, 1, 0);
  end_channel (text);

  for (TactusDemoPart part = 0; part < DEMO_N_PARTS; part++)
    if (keysounds[part].file != NULL)
      {
        begin_channel (text, keysounds[part].file);
        write_part (text, part);
        end_channel (text);
      }

  drop_last_comma (text);

  return g_string_free (g_string_append (text, tail), FALSE);
}
