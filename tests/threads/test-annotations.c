/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Shows that the sanitizer still reports a race with the annotations in place, and accepts the same
 * code under a GMutex. */

#include <gio/gio.h>

typedef struct
{
  gboolean locks;
  gboolean uses_table;
} Case;

static GMutex mutex;
static GHashTable *table;
static int counter;
static int may_work;
static int has_worked;

static void
change (const Case *c)
{
  if (c->locks)
    g_mutex_lock (&mutex);

  if (c->uses_table)
    g_hash_table_add (table, &counter);
  else
    counter++;

  if (c->locks)
    g_mutex_unlock (&mutex);
}

/* The flags are relaxed, so they order nothing. */
static void
wait_for (const int *flag)
{
  while (!__atomic_load_n (flag, __ATOMIC_RELAXED))
    g_usleep (1000);
}

/* If it ended before the task had been started in full, the task's locks would order the changes.
 */
static void
change_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  wait_for (&may_work);
  change (data);
  __atomic_store_n (&has_worked, TRUE, __ATOMIC_RELAXED);
  g_task_return_boolean (task, TRUE);
}

static void
change_in_two_threads (const Case *c)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);

  table = g_hash_table_new (NULL, NULL);
  g_task_set_task_data (task, (gpointer) c, NULL);
  g_task_run_in_thread (task, change_worker);
  __atomic_store_n (&may_work, TRUE, __ATOMIC_RELAXED);
  wait_for (&has_worked);

  change (c);
  while (!g_task_get_completed (task))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;

  if (g_test_subprocess ())
    {
      change_in_two_threads (c);
      return;
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  if (c->locks)
    g_test_trap_assert_passed ();
  else
    {
      g_test_trap_assert_failed ();
      g_test_trap_assert_stderr ("*ThreadSanitizer: data race*");
    }
}

int
main (int argc, char **argv)
{
  static const Case cases[] = {
    { FALSE, FALSE }, { FALSE, TRUE }, { TRUE, FALSE }, { TRUE, TRUE }
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/annotations/race-on-a-variable-is-reported", &cases[0], test_case);
  g_test_add_data_func ("/annotations/race-on-a-hash-table-is-reported", &cases[1], test_case);
  g_test_add_data_func ("/annotations/locked-variable-is-accepted", &cases[2], test_case);
  g_test_add_data_func ("/annotations/locked-hash-table-is-accepted", &cases[3], test_case);

  return g_test_run ();
}
