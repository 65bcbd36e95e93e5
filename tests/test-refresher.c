/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/tactus-refresher.h"

typedef struct
{
  TactusRefresher refresher;
  int input; /* 0 for nothing to do */
  gboolean is_closed;
  GString *results;
} State;

static State *
get_state (gpointer owner)
{
  return g_object_get_data (owner, "state");
}

static gpointer
prepare (gpointer owner)
{
  const int *input = &get_state (owner)->input;

  return *input != 0 ? g_memdup2 (input, sizeof *input) : NULL;
}

static void
square_worker (gpointer job)
{
  *(int *) job *= *(int *) job;
}

static gboolean
finish (gpointer owner, gpointer job)
{
  g_autofree int *square = job;
  State *state = get_state (owner);

  g_string_append_printf (state->results, "%d%s ", *square, state->refresher.is_stale ? "?" : "");

  return !state->is_closed;
}

/* Makes a request for each digit of @inputs at once, and lets go of the owner. */
static void
assert_results (const char *inputs, gboolean is_closed, const char *expected)
{
  static const TactusRefresherFuncs funcs = { prepare, square_worker, finish };
  g_autoptr (GString) results = g_string_new (NULL);
  State state = { .is_closed = is_closed, .results = results };
  gpointer owner = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data (owner, "state", &state);
  g_object_add_weak_pointer (owner, &owner);
  for (; *inputs != '\0'; inputs++)
    {
      state.input = *inputs - '0';
      tactus_refresher_request (&state.refresher, &funcs, owner);
    }

  g_object_unref (owner);
  while (state.refresher.is_running)
    g_main_context_iteration (NULL, TRUE);

  g_assert_cmpstr (results->str, ==, expected);
  g_assert_null (owner);
}

static void
test_one_more_job (void)
{
  assert_results ("2", FALSE, "4 ");
  assert_results ("2345", FALSE, "4? 25 ");
}

static void
test_nothing_to_do (void)
{
  assert_results ("0", FALSE, "");
  assert_results ("030", FALSE, "9? ");
}

static void
test_closed_owner (void)
{
  assert_results ("23", TRUE, "4? ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/refresher/requests-during-a-job-make-one-more", test_one_more_job);
  g_test_add_func ("/refresher/may-find-nothing-to-do", test_nothing_to_do);
  g_test_add_func ("/refresher/stops-for-a-closed-owner", test_closed_owner);

  return g_test_run ();
}
