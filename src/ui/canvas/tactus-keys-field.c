/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/canvas/tactus-keys-field.h"

#include <math.h>

#include "ui/canvas/tactus-note-sprite.h"
#include "ui/tactus-accessibility.h"

/* In the game's pixels. */
#define FIELD_HEIGHT 360
#define KEYS_HEIGHT 26
#define NOTE_THICKNESS 6
#define BEAM_HEIGHT 120

#define BEAM_SECONDS 0.14
#define FLASH_SECONDS 0.18
#define BEAM_STEPS 24
#define MOST_NOTES 64 /* in a lane */
#define MOST_LINES 48

/* Heights are pixels of the screen above the judgement line. */
typedef struct
{
  GtkSnapshot *snapshot;
  double left;
  double width;
  double line; /* the y of the judgement line */
  double height;
  double scale; /* to a pixel of the game */
  GdkRGBA color;
  gboolean flashes;
  int burst_radius;
  int screen_scale;
} Strip;

typedef void (*LaneFunc) (const TactusKeysField *self,
                          const TactusKeysMoment *moment,
                          const TactusLane *lane,
                          const Strip *strip);

static void
fill (const Strip *strip, GdkRGBA color, double inset, double bottom, double height)
{
  gtk_snapshot_append_color (
      strip->snapshot, &color,
      &GRAPHENE_RECT_INIT ((float) (strip->left + round (inset)),
                           (float) (strip->line - round (bottom) - round (height)),
                           (float) MAX (strip->width - 2 * round (inset), 0),
                           (float) round (height)));
}

/* From 1 while the key is down to 0 after @seconds. */
static double
get_glow (const TactusKeysField *self, const TactusKeysMoment *moment, int x, double seconds)
{
  double rest = INFINITY;

  if (self->run != NULL)
    rest = tactus_run_get_rest (self->run, x);
  else if (self->scene != NULL)
    rest = tactus_keys_scene_get_rest (self->scene, moment, x);

  return self->is_playing || rest == 0 ? MAX (1 - rest / seconds, 0) : 0;
}

/* A beam is a few flat steps, which paint far quicker than a gradient. */
static void
paint_ground (const TactusKeysField *self,
              const TactusKeysMoment *moment,
              const TactusLane *lane,
              const Strip *strip)
{
  double glow = get_glow (self, moment, lane->x, BEAM_SECONDS);
  double step = round (BEAM_HEIGHT * strip->scale / BEAM_STEPS);
  GdkRGBA tint = strip->color;
  float part = lane->kind == TACTUS_LANE_WHITE ? 0.04F : 0.11F;

  fill (strip, (GdkRGBA){ tint.red * part, tint.green * part, tint.blue * part, 1 }, 0, 0,
        strip->height);

  for (int i = 0; i < BEAM_STEPS && glow > 0 && strip->flashes; i++)
    fill (strip, tactus_color_fade (tint, 0.5 * glow * (BEAM_STEPS - i) / BEAM_STEPS), 0, i * step,
          step);
}

static void
paint_notes (const TactusKeysField *self,
             const TactusKeysMoment *moment,
             const TactusLane *lane,
             const Strip *strip)
{
  TactusKeysNote notes[MOST_NOTES];
  guint n_notes = self->run != NULL
                      ? tactus_game_scene_list_notes (self->run->scene, moment, lane->x,
                                                      FIELD_HEIGHT, notes, MOST_NOTES)
                      : tactus_keys_scene_list_notes (self->scene, moment, lane->x, FIELD_HEIGHT,
                                                      notes, MOST_NOTES);
  double thickness = MAX (round (NOTE_THICKNESS * strip->scale), 3);

  for (guint i = 0; i < n_notes; i++)
    {
      double head = round (notes[i].head * strip->scale);
      double tail = round (MIN (notes[i].tail, FIELD_HEIGHT) * strip->scale);

      /* The next head would cover this one exactly. */
      if (notes[i].tail <= notes[i].head && i + 1 < n_notes
          && round (notes[i + 1].head * strip->scale) == head)
        continue;

      if (notes[i].tail > notes[i].head)
        {
          fill (strip, tactus_color_fade (strip->color, head == 0 ? 0.85 : 0.55), strip->width / 8,
                head, tail - head);
          fill (strip, strip->color, 0, tail, thickness / 2);
        }

      fill (strip, strip->color, 0, head, thickness);
      fill (strip, TACTUS_COLOR (0, 0.35), 0, head, thickness / 4);
    }
}

static void
paint_key (const TactusKeysField *self,
           const TactusKeysMoment *moment,
           const TactusLane *lane,
           const Strip *strip)
{
  double glow = get_glow (self, moment, lane->x, FLASH_SECONDS);
  double height = round (KEYS_HEIGHT * strip->scale);
  double margin = round (height / 5);

  /* The dark keys stand further back, as on the cabinet. */
  fill (strip, tactus_color_fade (strip->color, 0.3 + 0.7 * glow), 1,
        margin * (lane->kind == TACTUS_LANE_BLUE ? 2 : 1) - height,
        height
            - margin * (lane->kind == TACTUS_LANE_BLUE || lane->kind == TACTUS_LANE_WHITE ? 3 : 2));

  /* A press that hits nothing only lights its key. */
  if (self->run != NULL)
    glow = 1 - tactus_run_get_time_since_hit (self->run, lane->x) / FLASH_SECONDS;
  if (glow <= 0 || !strip->flashes)
    return;

  tactus_note_sprite_append (
      strip->snapshot,
      (guint8) CLAMP ((1 - glow) * TACTUS_BURST_FRAMES, 0, TACTUS_BURST_FRAMES - 1),
      TACTUS_SPRITE_BURST, strip->burst_radius, strip->screen_scale, strip->left + strip->width / 2,
      strip->line);
}

double
tactus_keys_field_get_breadth (const TactusKeysField *self)
{
  double breadth = 0;

  for (guint i = 0; i < self->n_lanes; i++)
    breadth += tactus_lane_looks[self->lanes[i].kind].breadth;

  return breadth;
}

double
tactus_keys_field_get_middle (const TactusKeysField *self,
                              const graphene_rect_t *bounds,
                              guint column)
{
  double before =
      tactus_keys_field_get_breadth (&(TactusKeysField){ .lanes = self->lanes, .n_lanes = column });

  return bounds->origin.x
         + bounds->size.width * (before + tactus_lane_looks[self->lanes[column].kind].breadth / 2)
               / tactus_keys_field_get_breadth (self);
}

/* A pixel lies between lanes. */
static void
paint_lanes (const TactusKeysField *self,
             const TactusKeysMoment *moment,
             const Strip *field,
             LaneFunc paint)
{
  double unit = (field->width + 1) / tactus_keys_field_get_breadth (self);
  double edge = field->left;
  Strip strip = *field;

  for (guint i = 0; i < self->n_lanes; i++)
    {
      strip.left = round (edge);
      edge += tactus_lane_looks[self->lanes[i].kind].breadth * unit;
      strip.width = round (edge) - strip.left - 1;
      strip.color = tactus_color_for_lane (self->lanes[i].kind);
      if (strip.width > 0)
        paint (self, moment, &self->lanes[i], &strip);
    }
}

static void
paint_measure_lines (const TactusKeysMoment *moment, const Strip *field)
{
  for (int i = 0; i < MOST_LINES && moment->first_line + i * moment->line_spacing < FIELD_HEIGHT;
       i++)
    fill (field, TACTUS_COLOR (0x8d8b96, 1), 0,
          (moment->first_line + i * moment->line_spacing) * field->scale, 1);
}

static void
lay_out_combo (TactusKeysField *self, GtkWidget *widget, guint combo, int size)
{
  char text[16];

  if (size != self->combo_size)
    {
      g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

      pango_attr_list_insert (attributes, pango_attr_size_new_absolute (size * PANGO_SCALE));
      pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_HEAVY));
      pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
      g_clear_object (&self->combo);
      self->combo = gtk_widget_create_pango_layout (widget, NULL);
      pango_layout_set_attributes (self->combo, attributes);
    }
  else if (combo == self->shown_combo)
    return;

  g_snprintf (text, sizeof text, "%u", combo);
  pango_layout_set_text (self->combo, text, -1);
  self->combo_size = size;
  self->shown_combo = combo;
}

static void
paint_combo (TactusKeysField *self, GtkWidget *widget, guint combo, const Strip *field)
{
  int width, height;

  lay_out_combo (self, widget, combo, (int) MAX (MIN (26 * field->scale, field->width / 5), 8));
  pango_layout_get_pixel_size (self->combo, &width, &height);

  gtk_snapshot_save (field->snapshot);
  gtk_snapshot_translate (
      field->snapshot,
      &GRAPHENE_POINT_INIT ((float) round (field->left + (field->width - width) / 2),
                            (float) round (field->line - field->height * 0.7)));
  gtk_snapshot_append_color (field->snapshot, &TACTUS_COLOR (0x060608, 0.6),
                             &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
  gtk_snapshot_append_layout (field->snapshot, self->combo, &TACTUS_COLOR (0x7df0c8, 1));
  gtk_snapshot_restore (field->snapshot);
}

void
tactus_keys_field_paint (TactusKeysField *self,
                         GtkWidget *widget,
                         GtkSnapshot *snapshot,
                         const graphene_rect_t *bounds)
{
  double scale = bounds->size.height / (double) (FIELD_HEIGHT + KEYS_HEIGHT);
  double height = round (FIELD_HEIGHT * scale);
  Strip field = { snapshot,
                  bounds->origin.x,
                  bounds->size.width,
                  bounds->origin.y + height,
                  height,
                  scale,
                  .flashes = !tactus_prefers_less_motion (),
                  .burst_radius =
                      (int) MIN (bounds->size.width / MAX (tactus_keys_field_get_breadth (self), 1),
                                 KEYS_HEIGHT * scale * 1.5),
                  .screen_scale = gtk_widget_get_scale_factor (widget) };
  TactusKeysMoment moment = { 0 };

  if (self->run != NULL)
    moment = tactus_game_scene_get_moment (self->run->scene, self->time, self->speed);
  else if (self->scene != NULL)
    moment = tactus_keys_scene_get_moment (self->scene, self->time, self->speed);

  gtk_snapshot_push_clip (snapshot, bounds);
  gtk_snapshot_append_color (snapshot, &TACTUS_COLOR (0x26252c, 1), bounds);
  paint_lanes (self, &moment, &field, paint_ground);
  fill (&field, TACTUS_COLOR (0xff3355, 1), 0, -ceil (2 * scale), ceil (2 * scale));

  if (self->run != NULL || self->scene != NULL)
    {
      paint_measure_lines (&moment, &field);
      paint_lanes (self, &moment, &field, paint_notes);
    }

  paint_lanes (self, &moment, &field, paint_key);
  if (moment.combo > 0)
    paint_combo (self, widget, moment.combo, &field);
  gtk_snapshot_pop (snapshot);
}

void
tactus_keys_field_clear (TactusKeysField *self)
{
  g_clear_object (&self->combo);
  self->combo_size = 0;
}
