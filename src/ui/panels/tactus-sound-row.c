/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/panels/tactus-sound-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/canvas/tactus-palette.h"
#include "ui/tactus-accessibility.h"

#define HEIGHT 40
#define MARGIN 8
#define THUMBNAIL_WIDTH 56
#define THUMBNAIL_HEIGHT 30
#define SWITCH_SIZE 24
#define SURELY_FITTING_LETTERS 16

struct _TactusSoundRow
{
  GtkWidget parent_instance;

  TactusWorkspace *workspace;
  const TactusSoundLine *line;
  gboolean is_closed;
};

G_DEFINE_FINAL_TYPE (TactusSoundRow, tactus_sound_row, GTK_TYPE_WIDGET)

static GdkRGBA
get_ink (TactusSoundRow *self, const char *name, float alpha)
{
  GtkStyleContext *style = gtk_widget_get_style_context (GTK_WIDGET (self));
  GdkRGBA ink;

  if (name == NULL || !gtk_style_context_lookup_color (style, name, &ink))
    gtk_style_context_get_color (style, &ink);

  ink.alpha *= alpha;

  return ink;
}

typedef enum
{
  TEXT_SMALL = 1 << 0,
  TEXT_BOLD = 1 << 1,
  TEXT_CENTRED = 1 << 2,
} TextStyle;

static void
draw_text (TactusSoundRow *self,
           GtkSnapshot *snapshot,
           const char *text,
           graphene_rect_t box,
           TextStyle style,
           GdkRGBA ink)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int height;

  if (style & TEXT_SMALL)
    pango_attr_list_insert (attributes, pango_attr_scale_new (PANGO_SCALE_SMALL));
  if (style & TEXT_BOLD)
    pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  if (style & TEXT_CENTRED)
    pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, (int) box.size.width * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_get_pixel_size (layout, NULL, &height);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (
                    box.origin.x, box.origin.y + floorf ((box.size.height - (float) height) / 2)));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
draw_plate (GtkSnapshot *snapshot, graphene_rect_t box, GdkRGBA color)
{
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (snapshot, gsk_rounded_rect_init_from_rect (&outline, &box, 4));
  gtk_snapshot_append_color (snapshot, &color, &box);
  gtk_snapshot_pop (snapshot);
}

/* Its loudest moment fills the height, so that a quiet sound shows its shape too. */
static void
draw_thumbnail (GtkSnapshot *snapshot, const TactusSample *sample, GdkRGBA color)
{
  TactusPeak peaks[THUMBNAIL_WIDTH - 4];
  float loudest = 0.05F;

  tactus_sample_get_peaks (sample, 0, tactus_sample_get_duration (sample), peaks,
                           G_N_ELEMENTS (peaks));
  for (guint i = 0; i < G_N_ELEMENTS (peaks); i++)
    loudest = MAX (loudest, MAX (peaks[i].max, -peaks[i].min));

  for (guint i = 0; i < G_N_ELEMENTS (peaks); i++)
    {
      float level = MAX (peaks[i].max, -peaks[i].min) / loudest;
      int half = (int) (CLAMP (level, 0, 1) * (THUMBNAIL_HEIGHT / 2.0F - 2));

      gtk_snapshot_append_color (
          snapshot, &color,
          &GRAPHENE_RECT_INIT (MARGIN + 2 + i, HEIGHT / 2.0F - half, 1, 2 * half + 1));
    }
}

static char *
describe_use (const TactusSoundEntry *entry)
{
  if (entry->channel < 0)
    return g_strdup (entry->is_used_elsewhere ? _ ("Used elsewhere") : _ ("Unused file"));
  if (entry->n_notes == 0)
    return g_strdup (_ ("No notes"));

  return g_strdup_printf (ngettext ("%u note", "%u notes", entry->n_notes), entry->n_notes);
}

static char *
describe (const TactusSoundEntry *entry, const TactusSample *sample, const char *trouble)
{
  g_autofree char *use = describe_use (entry);
  double seconds = sample != NULL ? tactus_sample_get_duration (sample) : 0;
  int hundredths = (int) (seconds * 100 + 0.5);

  if (trouble != NULL)
    return g_strdup_printf ("%s · %s", trouble, use);
  if (sample == NULL)
    return g_steal_pointer (&use);
  if (seconds >= 60)
    return g_strdup_printf ("%d:%02d · %s", (int) seconds / 60, (int) seconds % 60, use);

  /* Translators: seconds, their hundredths, and how a sound is used. */
  return g_strdup_printf (_ ("%d.%02d s · %s"), hundredths / 100, hundredths % 100, use);
}

/* @place counts from the right. */
static graphene_rect_t
get_switch_box (TactusSoundRow *self, int place)
{
  return GRAPHENE_RECT_INIT (gtk_widget_get_width (GTK_WIDGET (self)) - 2 * MARGIN
                                 - (place + 1) * (SWITCH_SIZE + 2),
                             (HEIGHT - SWITCH_SIZE) / 2.0F, SWITCH_SIZE, SWITCH_SIZE);
}

static void
draw_switch (TactusSoundRow *self,
             GtkSnapshot *snapshot,
             int place,
             const char *text,
             gboolean is_on)
{
  if (is_on)
    draw_plate (snapshot, get_switch_box (self, place), get_ink (self, "accent_bg_color", 1));

  draw_text (self, snapshot, text, get_switch_box (self, place),
             TEXT_SMALL | TEXT_BOLD | TEXT_CENTRED,
             is_on ? get_ink (self, "accent_fg_color", 1) : get_ink (self, NULL, 0.5F));
}

/* What large text adds. The row is drawn in the middle of it. */
static float
get_extra_height (TactusSoundRow *self)
{
  return (float) (gtk_widget_get_height (GTK_WIDGET (self)) - HEIGHT);
}

static void
draw_sound (TactusSoundRow *self, GtkSnapshot *snapshot, const TactusSoundEntry *entry)
{
  TactusSoundBank *bank = tactus_workspace_get_sounds (self->workspace);
  const TactusMuting *muting = tactus_workspace_get_muting (self->workspace);
  const TactusSample *sample = tactus_sound_bank_get_sample (bank, entry->name);
  gboolean has_failed =
      tactus_sound_bank_get_state (bank, entry->name, NULL) == TACTUS_SOUND_FAILED;
  const char *trouble = entry->is_missing ? _ ("Missing") : has_failed ? _ ("Unplayable") : NULL;
  g_autofree char *detail = describe (entry, sample, trouble);
  float alpha = entry->channel >= 0 && tactus_muting_lets_through (muting, entry->name) ? 1 : 0.55F;
  float spread = floorf (get_extra_height (self) / 4);
  float left = 2 * MARGIN + THUMBNAIL_WIDTH;
  float width = get_switch_box (self, 1).origin.x - left;

  /* Only the files that come into view are read, unless the chart plays them. */
  if (sample == NULL && !entry->is_missing)
    tactus_sound_bank_request (bank, (const char *[]){ entry->name, NULL });

  draw_plate (snapshot,
              GRAPHENE_RECT_INIT (MARGIN, (HEIGHT - THUMBNAIL_HEIGHT) / 2.0F, THUMBNAIL_WIDTH,
                                  THUMBNAIL_HEIGHT),
              TACTUS_COLOR (entry->color, 0.16F * alpha));
  if (sample != NULL)
    draw_thumbnail (snapshot, sample, TACTUS_COLOR (entry->color, alpha));

  draw_text (self, snapshot, *entry->name != '\0' ? entry->name : _ ("Silence"),
             GRAPHENE_RECT_INIT (left, 3 - spread, width, 19), 0, get_ink (self, NULL, alpha));
  draw_text (self, snapshot, detail, GRAPHENE_RECT_INIT (left, 21 + spread, width, 16), TEXT_SMALL,
             trouble != NULL ? get_ink (self, "error_color", 1) : get_ink (self, NULL, 0.7F));

  if (entry->channel < 0)
    {
      draw_text (self, snapshot, "+", get_switch_box (self, 0), TEXT_BOLD | TEXT_CENTRED,
                 get_ink (self, NULL, 0.8F));
      return;
    }

  draw_switch (self, snapshot, 1, C_ ("one letter for Mute", "M"),
               g_hash_table_contains (muting->muted, entry->name));
  draw_switch (self, snapshot, 0, C_ ("one letter for Solo", "S"),
               g_hash_table_contains (muting->soloed, entry->name));
}

static const char *
get_title (const TactusSoundLine *line)
{
  if (line->n_in_group == 0)
    return line->entry->name;

  return *line->entry->group != '\0' ? line->entry->group : _ ("Other Sounds");
}

static void
draw_heading (TactusSoundRow *self, GtkSnapshot *snapshot)
{
  g_autofree char *count = g_strdup_printf ("%u", self->line->n_in_group);
  graphene_rect_t end = get_switch_box (self, 1);

  end.size.width *= 2;
  draw_text (self, snapshot, self->is_closed ? "▸" : "▾",
             GRAPHENE_RECT_INIT (MARGIN, 0, 16, HEIGHT), TEXT_CENTRED, get_ink (self, NULL, 0.7F));
  draw_text (self, snapshot, get_title (self->line),
             GRAPHENE_RECT_INIT (MARGIN + 20, 0, end.origin.x - MARGIN - 20, HEIGHT), TEXT_BOLD,
             get_ink (self, NULL, 1));
  draw_text (self, snapshot, count, end, TEXT_SMALL | TEXT_CENTRED, get_ink (self, NULL, 0.7F));
}

static void
tactus_sound_row_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = (int) (HEIGHT * tactus_get_text_scale (widget));
}

static void
tactus_sound_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TactusSoundRow *self = TACTUS_SOUND_ROW (widget);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, floorf (get_extra_height (self) / 2)));

  if (self->line != NULL && self->line->n_in_group > 0)
    draw_heading (self, snapshot);
  else if (self->line != NULL)
    draw_sound (self, snapshot, self->line->entry);
}

static gboolean
tactus_sound_row_query_tooltip (GtkWidget *widget,
                                int x,
                                int y,
                                gboolean by_key,
                                GtkTooltip *tooltip)
{
  TactusSoundRow *self = TACTUS_SOUND_ROW (widget);
  const char *const tips[] = { NULL, _ ("Mute"), _ ("Solo"), _ ("Add to This Chart") };
  const char *tip = tips[tactus_sound_row_find_part (self, x)];

  if (self->line == NULL || self->line->n_in_group > 0 || *self->line->entry->name == '\0')
    return FALSE;

  if (tip == NULL)
    tactus_sound_bank_get_state (tactus_workspace_get_sounds (self->workspace),
                                 self->line->entry->name, &tip);
  if (tip == NULL && g_utf8_strlen (self->line->entry->name, -1) > SURELY_FITTING_LETTERS)
    tip = self->line->entry->name;
  gtk_tooltip_set_text (tooltip, tip);

  return tip != NULL;
}

static void
tactus_sound_row_class_init (TactusSoundRowClass *klass)
{
  GTK_WIDGET_CLASS (klass)->measure = tactus_sound_row_measure;
  GTK_WIDGET_CLASS (klass)->snapshot = tactus_sound_row_snapshot;
  GTK_WIDGET_CLASS (klass)->query_tooltip = tactus_sound_row_query_tooltip;
}

static void
tactus_sound_row_init (TactusSoundRow *self)
{

  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

TactusSoundRow *
tactus_sound_row_new (TactusWorkspace *workspace)
{
  TactusSoundRow *self = g_object_new (TACTUS_TYPE_SOUND_ROW, NULL);

  self->workspace = workspace;

  return self;
}

void
tactus_sound_row_show (TactusSoundRow *self, const TactusSoundLine *line, gboolean is_closed)
{
  self->line = line;
  self->is_closed = is_closed;

  /* It is the list's own item that takes the keyboard. */
  if (line != NULL)
    tactus_accessible_set_name (gtk_widget_get_parent (GTK_WIDGET (self)), get_title (line));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

TactusSoundRowPart
tactus_sound_row_find_part (TactusSoundRow *self, double x)
{
  gboolean is_last = x >= get_switch_box (self, 0).origin.x;

  if (self->line == NULL || self->line->n_in_group > 0 || x < get_switch_box (self, 1).origin.x)
    return TACTUS_SOUND_ROW_BODY;
  if (self->line->entry->channel < 0)
    return is_last ? TACTUS_SOUND_ROW_ADD : TACTUS_SOUND_ROW_BODY;

  return is_last ? TACTUS_SOUND_ROW_SOLO : TACTUS_SOUND_ROW_MUTE;
}
