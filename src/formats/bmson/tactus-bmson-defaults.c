/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "formats/bmson/tactus-bmson-private.h"

static const char default_info[] =
    "{'artist': <''>, 'back_image': <''>, 'banner_image': <''>, 'chart_name': <'NM'>,"
    " 'eyecatch_image': <''>, 'genre': <''>, 'init_bpm': <150.0>, 'judge_rank': <100.0>,"
    " 'judgement_deltas': <{'COOL': <27.0>, 'GOOD': <53.0>, 'KOOL': <9.0>, 'MISS': <73.0>}>,"
    " 'level': <1.0>,"
    " 'life_deltas': <{'COOL': <0.2>, 'FAIL': <-4.8>, 'GOOD': <0.1>, 'MISS': <-1.8>}>,"
    " 'mode_hint': <%s>, 'preview_music': <''>, 'resolution': <240.0>, 'subartists': <@av []>,"
    " 'subtitle': <''>, 'title': <%s>, 'title_image': <''>, 'total': <100.0>, 'x_tier': <'NM'>}";

TactusChart *
tactus_bmson_new_chart (const TactusMode *mode, const char *title)
{
  g_autoptr (GVariant) info = NULL;
  g_autofree char *key = NULL;
  TactusChart *chart;
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_return_val_if_fail (mode != NULL && title != NULL, NULL);

  key = tactus_port_make_key (title);
  chart = tactus_chart_new ();
  chart->file_name = tactus_port_name_file (mode, key, TACTUS_TIER_NM);
  chart->extra = g_variant_ref_sink (
      g_variant_new_parsed ("{'bpm_events': <@av []>, 'stop_events': <@av []>}"));

  info = g_variant_ref_sink (g_variant_new_parsed (default_info, mode->hint, title));
  g_variant_iter_init (&iter, info);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    g_ptr_array_add (chart->fields, tactus_field_new (name, value, NULL));

  return chart;
}
