/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "monkey/tactus-monkey.h"

#include "monkey/tactus-monkey-wrap.h"
#include "ui/dialogs/tactus-dialogs.h"

/* Random input in a real file chooser could lead anywhere, so the monkey answers in its place. */
TACTUS_MONKEY_STAND_IN (tactus_dialog_open, ask_for_one);
TACTUS_MONKEY_STAND_IN (tactus_dialog_open_many, ask_for_many);
TACTUS_MONKEY_STAND_IN (tactus_dialog_save, ask_for_name);

typedef struct
{
  GtkWindow *window;
  const char *title;
  TactusFileKind kind;
  gboolean saves;
  TactusDialogCallback callback;
  TactusFilesCallback files_callback;
} Question;

static GQueue questions;

static void
ask (Question question)
{
  g_object_ref (question.window);
  question.title = g_intern_string (question.title);
  g_queue_push_tail (&questions, g_memdup2 (&question, sizeof question));
}

void
ask_for_one (GtkWindow *window,
             const char *title,
             TactusFileKind kind,
             const char *folder,
             TactusDialogCallback callback)
{
  ask ((Question){ window, title, kind, .callback = callback });
}

void
ask_for_many (GtkWindow *window,
              const char *title,
              TactusFileKind kind,
              const char *folder,
              TactusFilesCallback callback)
{
  ask ((Question){ window, title, kind, .files_callback = callback });
}

void
ask_for_name (GtkWindow *window,
              const char *title,
              const char *folder,
              const char *name,
              TactusDialogCallback callback)
{
  ask ((Question){ window, title, .saves = TRUE, .callback = callback });
}

static char *
choose_path (TactusMonkey *self, const Question *question)
{
  static const char *const names[] = { "copy.tja", "copy.bmson", "copy", "写し <&>.zip",
                                       "gone/x.tja" };
  const char *path = tactus_monkey_choose (self, self->files);

  if (question->kind == TACTUS_FILES_FOLDERS)
    return g_path_get_dirname (path);
  if (question->saves && !tactus_monkey_one_in (self, 8))
    return g_build_filename (self->folder, TACTUS_MONKEY_PICK (self, names), NULL);

  return g_strdup (path);
}

static void
answer (TactusMonkey *self, const Question *question)
{
  guint n_paths = question->files_callback != NULL ? tactus_monkey_roll (self, 4)
                                                   : !tactus_monkey_one_in (self, 4);
  g_auto (GStrv) paths = g_new0 (char *, n_paths + 1);

  tactus_monkey_say (self, "answer \"%s\"", question->title);
  for (guint i = 0; i < n_paths; i++)
    {
      paths[i] = choose_path (self, question);
      tactus_monkey_say (self, "  with %s", paths[i]);
    }

  if (question->files_callback != NULL)
    question->files_callback (question->window, (const char *const *) paths);
  else
    question->callback (question->window, paths[0]);
}

gboolean
tactus_monkey_answer_chooser (TactusMonkey *self)
{
  g_autofree Question *question = g_queue_pop_head (&questions);

  if (question == NULL)
    return FALSE;

  /* A chooser goes with its window. */
  if (gtk_widget_get_visible (GTK_WIDGET (question->window)))
    answer (self, question);
  g_object_unref (question->window);

  return TRUE;
}
