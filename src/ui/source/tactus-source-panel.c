/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/source/tactus-source-panel.h"

#include <glib/gi18n.h>

#include "edit/taiko/tactus-source.h"
#include "lint/tactus-linter.h"
#include "ui/issues/tactus-issue-gutter.h"
#include "ui/source/tactus-find-bar.h"
#include "ui/source/tactus-line-highlight.h"
#include "ui/source/tactus-source-style.h"
#include "ui/source/tactus-text-scrolling.h"
#include "ui/tactus-application.h"
#include "ui/window/tactus-song-view.h"

/* How long the text may lag behind the timeline. */
#define CATCH_UP_MS 50
#define NO_MEASURE G_MAXUINT

struct _TactusSourcePanel
{
  TactusPanel parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  TactusFindBar *find_bar;
  GtkLabel *problem;
  GtkScrollbar *side_bar;
  GtkScrollbar *bottom_bar;
  TactusIssueGutter *gutter;

  TactusSource *source; /* its text is the buffer's, but during a user action */
  guint catch_up_id;
  guint reveal_id;
  gboolean cursor_has_moved;
  gboolean is_syncing; /* the buffer and the editor are not to answer each other */
  gboolean is_in_user_action;
  gboolean is_typed;

  TactusLineHighlight playing;
  guint playing_measure;
};

G_DEFINE_FINAL_TYPE (TactusSourcePanel, tactus_source_panel, TACTUS_TYPE_PANEL)

static GtkTextIter
get_iter (TactusSourcePanel *self, const char *text, gsize offset)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &iter,
                                      (int) g_utf8_pointer_to_offset (text, text + offset));

  return iter;
}

static GtkTextIter
find_position (TactusSourcePanel *self, TactusPosition position)
{
  return get_iter (self, tactus_source_get_text (self->source),
                   tactus_source_find (self->source, position));
}

static gboolean
has_keyboard (TactusSourcePanel *self)
{
  return gtk_widget_is_focus (GTK_WIDGET (self->view));
}

static gboolean
is_playing (TactusSourcePanel *self)
{
  return tactus_workspace_is_playing (tactus_panel_get_workspace (self));
}

static void
show_problem (TactusSourcePanel *self)
{
  const char *problem = tactus_source_get_problem (self->source);
  g_autofree char *text =
      problem != NULL ? g_strdup_printf (_ ("This text has %s. Saving keeps all of it, but Tactus "
                                            "cannot show it or open it again until it is shorter."),
                                         problem)
                      : NULL;

  gtk_label_set_text (self->problem, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), text != NULL);
}

static void
highlight_measure (TactusSourcePanel *self, guint measure)
{
  if (measure == self->playing_measure)
    return;

  self->playing_measure = measure;
  if (measure == NO_MEASURE)
    tactus_line_highlight_hide (&self->playing);
  else
    tactus_line_highlight_show (&self->playing,
                                find_position (self, TACTUS_POSITION (measure, 0, 1)),
                                find_position (self, TACTUS_POSITION (measure, 1, 1)));
}

static void
follow_playhead (TactusSourcePanel *self)
{
  const TactusEditorState *state = tactus_panel_get_state (self);
  double time = tactus_workspace_get_time (tactus_panel_get_workspace (self));
  double part;

  if (!is_playing (self))
    highlight_measure (self, NO_MEASURE);
  else if (!tactus_source_is_behind (self->source))
    highlight_measure (self, tactus_time_map_locate (state->map, state->path, time, &part));
}

static void
reveal_caret (TactusSourcePanel *self)
{
  GtkTextMark *caret = gtk_text_buffer_get_insert (self->buffer);
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &iter, caret);
  gtk_text_view_scroll_to_mark (self->view, caret, 0, !tactus_text_shows_line (self->view, &iter),
                                1, 0.5);
}

static gboolean
laid_out_cb (gpointer user_data)
{
  TactusSourcePanel *self = user_data;

  self->reveal_id = 0;
  reveal_caret (self);

  return G_SOURCE_REMOVE;
}

static void
place_caret (TactusSourcePanel *self, const GtkTextIter *iter)
{
  int y, height;

  gtk_text_view_get_line_yrange (self->view, iter, &y, &height);
  gtk_text_buffer_place_cursor (self->buffer, iter);
  reveal_caret (self);

  /* The view misses a line that it has not laid out yet, which it does while idle. */
  if (height == 0 && self->reveal_id == 0)
    self->reveal_id =
        g_idle_add_full (GTK_TEXT_VIEW_PRIORITY_VALIDATE + 1, laid_out_cb, self, NULL);

  tactus_source_end_run (self->source);
  self->cursor_has_moved = FALSE;
}

static void
update_text (TactusSourcePanel *self)
{
  TactusTextChange change;
  g_autofree char *old = tactus_source_catch_up (self->source, &change);
  GtkTextIter start = get_iter (self, old, change.start);
  GtkTextIter end = get_iter (self, old, change.old_end);

  gtk_text_buffer_delete (self->buffer, &start, &end);
  gtk_text_buffer_insert (self->buffer, &start,
                          tactus_source_get_text (self->source) + change.start,
                          (int) (change.new_end - change.start));
  show_problem (self);

  /* Someone who undoes here wants to see what that did to the text. */
  if (has_keyboard (self))
    place_caret (self, &start);
}

static void
catch_up (TactusSourcePanel *self)
{
  g_clear_handle_id (&self->catch_up_id, g_source_remove);
  self->is_syncing = TRUE;

  if (tactus_source_is_behind (self->source))
    update_text (self);

  if (self->cursor_has_moved)
    {
      GtkTextIter iter = find_position (self, tactus_panel_get_state (self)->cursor);

      place_caret (self, &iter);
    }

  self->is_syncing = FALSE;
}

static gboolean
catch_up_cb (gpointer user_data)
{
  TactusSourcePanel *self = user_data;

  /* The end of a drag is announced, and asks again. */
  self->catch_up_id = 0;
  if (!tactus_editor_is_in_gesture (tactus_panel_get_editor (self)))
    catch_up (self);
  if (has_keyboard (self))
    gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (self->buffer), 0.3, FALSE,
                                  0, 0);

  return G_SOURCE_REMOVE;
}

static void
tactus_source_panel_update (TactusPanel *panel, guint what)
{
  TactusSourcePanel *self = TACTUS_SOURCE_PANEL (panel);
  TactusLinter *linter = tactus_workspace_get_linter (tactus_panel_get_workspace (self));

  if ((what & TACTUS_CHANGE_FINDINGS) && linter != NULL)
    tactus_issue_gutter_set_report (self->gutter, tactus_linter_get_report (linter));
  if (self->is_syncing)
    return;

  if (what & (TACTUS_CHANGE_CURSOR | TACTUS_CHANGE_CHART))
    self->cursor_has_moved = TRUE;
  if (what & TACTUS_CHANGE_FILES)
    tactus_source_end_run (self->source);

  if (self->cursor_has_moved || tactus_source_is_behind (self->source))
    {
      /* Typing must never land in text that is out of date. */
      if (has_keyboard (self))
        catch_up (self);
      else if (self->catch_up_id == 0)
        self->catch_up_id = g_timeout_add (CATCH_UP_MS, catch_up_cb, self);
    }

  if (what & (TACTUS_CHANGE_PLAYHEAD | TACTUS_CHANGE_PLAYING))
    follow_playhead (self);
}

static void
follow_caret (TactusSourcePanel *self)
{
  const char *text = tactus_source_get_text (self->source);
  GtkTextIter caret;

  gtk_text_buffer_get_iter_at_mark (self->buffer, &caret,
                                    gtk_text_buffer_get_insert (self->buffer));
  tactus_source_go_to (self->source,
                       g_utf8_offset_to_pointer (text, gtk_text_iter_get_offset (&caret)) - text);
}

static void
commit_typing (TactusSourcePanel *self)
{
  g_autofree char *text = NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  self->is_typed = FALSE;
  self->is_syncing = TRUE;
  tactus_source_type (self->source, text);

  /* Moving the cursor would make the song jump. */
  if (!is_playing (self))
    follow_caret (self);

  self->is_syncing = FALSE;
  show_problem (self);
}

static void
begin_user_action_cb (TactusSourcePanel *self)
{
  self->is_in_user_action = TRUE;
}

static void
end_user_action_cb (TactusSourcePanel *self)
{
  self->is_in_user_action = FALSE;
  if (self->is_typed)
    commit_typing (self);
}

static void
changed_cb (TactusSourcePanel *self)
{
  self->is_typed = !self->is_syncing;
  if (self->is_typed && !self->is_in_user_action)
    commit_typing (self);
}

static void
insert_text_cb (TactusSourcePanel *self, GtkTextIter *place, const char *text, int length)
{
  const char *newline = tactus_panel_get_state (self)->song->form.newline;

  if (self->is_syncing || length != 1 || text[0] != '\n' || newline[0] == '\n')
    return;

  g_signal_stop_emission_by_name (self->buffer, "insert-text");
  gtk_text_buffer_insert (self->buffer, place, newline, -1);
}

static void
mark_set_cb (TactusSourcePanel *self, const GtkTextIter *place, GtkTextMark *mark)
{
  if (self->is_syncing || self->is_in_user_action
      || mark != gtk_text_buffer_get_insert (self->buffer))
    return;

  tactus_source_end_run (self->source);
  self->is_syncing = TRUE;
  follow_caret (self);
  self->is_syncing = FALSE;
}

static gboolean
leave_cb (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return tactus_song_view_return_focus (widget);
}

static void
tactus_source_panel_attach (TactusPanel *panel)
{
  TactusSourcePanel *self = TACTUS_SOURCE_PANEL (panel);

  self->source = tactus_source_new (tactus_panel_get_editor (self));
  self->is_syncing = TRUE;
  gtk_text_buffer_set_text (self->buffer, tactus_source_get_text (self->source), -1);
  self->is_syncing = FALSE;

  tactus_line_highlight_init (&self->playing, self->view);
  self->playing_measure = NO_MEASURE;
}

static void
focus_cb (TactusSourcePanel *self)
{
  if (self->source == NULL)
    return;

  catch_up (self);

  /* A view that has only just been shown has no size yet, so it must scroll again. */
  if (gtk_widget_get_height (GTK_WIDGET (self->view)) == 0)
    self->catch_up_id = g_timeout_add (CATCH_UP_MS, catch_up_cb, self);
}

static gboolean
tactus_source_panel_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TACTUS_SOURCE_PANEL (widget)->view));
}

static void
tactus_source_panel_dispose (GObject *object)
{
  TactusSourcePanel *self = TACTUS_SOURCE_PANEL (object);

  self->is_syncing = TRUE;
  g_clear_handle_id (&self->reveal_id, g_source_remove);
  g_clear_handle_id (&self->catch_up_id, g_source_remove);
  g_clear_pointer (&self->source, tactus_source_free);

  /* GtkSourceView 5.6 never frees a renderer that is left in its gutter. */
  if (self->gutter != NULL)
    gtk_source_gutter_remove (
        gtk_source_view_get_gutter (GTK_SOURCE_VIEW (self->view), GTK_TEXT_WINDOW_LEFT),
        GTK_SOURCE_GUTTER_RENDERER (g_steal_pointer (&self->gutter)));

  G_OBJECT_CLASS (tactus_source_panel_parent_class)->dispose (object);
}

static void
tactus_source_panel_class_init (TactusSourcePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tactus_source_panel_dispose;
  TACTUS_PANEL_CLASS (klass)->attach = tactus_source_panel_attach;
  TACTUS_PANEL_CLASS (klass)->update = tactus_source_panel_update;
  widget_class->grab_focus = tactus_source_panel_grab_focus;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave_cb, NULL);

  gtk_source_init ();
  g_type_ensure (TACTUS_TYPE_FIND_BAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               TACTUS_RESOURCES "/ui/tactus-source-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, TactusSourcePanel, view);
  gtk_widget_class_bind_template_child (widget_class, TactusSourcePanel, buffer);
  gtk_widget_class_bind_template_child (widget_class, TactusSourcePanel, find_bar);
  gtk_widget_class_bind_template_child (widget_class, TactusSourcePanel, problem);
  gtk_widget_class_bind_template_child (widget_class, TactusSourcePanel, side_bar);
  gtk_widget_class_bind_template_child (widget_class, TactusSourcePanel, bottom_bar);
  gtk_widget_class_bind_template_callback (widget_class, begin_user_action_cb);
  gtk_widget_class_bind_template_callback (widget_class, end_user_action_cb);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, insert_text_cb);
  gtk_widget_class_bind_template_callback (widget_class, mark_set_cb);
  gtk_widget_class_bind_template_callback (widget_class, focus_cb);
}

static void
tactus_source_panel_init (TactusSourcePanel *self)
{
  /* Until it is attached, there is no song to answer. */
  self->is_syncing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  tactus_text_scroll_with (self->view, self->side_bar, self->bottom_bar);
  tactus_source_style_apply (GTK_SOURCE_BUFFER (self->buffer));
  self->gutter = tactus_issue_gutter_add (GTK_SOURCE_VIEW (self->view));
}

void
tactus_source_panel_find (TactusSourcePanel *self)
{
  tactus_find_bar_open (self->find_bar, self->view);
}

void
tactus_source_panel_show_line (TactusSourcePanel *self, guint line)
{
  GtkTextIter iter;

  if (self->source == NULL)
    return;

  catch_up (self);
  gtk_text_buffer_get_iter_at_line (self->buffer, &iter, (int) line - 1);
  self->is_syncing = TRUE;
  place_caret (self, &iter);
  self->is_syncing = FALSE;
}
