/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "sync/tactus-analyser.h"

#include "sync/tactus-proof.h"

typedef struct
{
  TactusSample *sample;
  TactusAnalysis *analysis;
  GArray *levels;
} Job;

struct TactusAnalyser
{
  TactusAnalyserFunc changed;
  gpointer user_data;
  GTask *task; /* its data is the Job; NULL without a sample */
  const Job *done;
};

static void
job_free (Job *job)
{
  tactus_sample_unref (job->sample);
  g_clear_pointer (&job->analysis, tactus_analysis_unref);
  g_clear_pointer (&job->levels, g_array_unref);
  g_free (job);
}

static void
analyse_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->analysis = tactus_analysis_new (job->sample, cancellable);
  job->levels = tactus_proof_measure_levels (job->sample, cancellable);
  g_task_return_boolean (task, TRUE);
}

static void
analysed_cb (GObject *object, GAsyncResult *result, gpointer user_data)
{
  TactusAnalyser *self = user_data;

  /* After cancelling, the analyser may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  self->done = g_task_get_task_data (self->task);
  self->changed (self->user_data);
}

static void
forget (TactusAnalyser *self)
{
  if (self->task != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->task));

  g_clear_object (&self->task);
  self->done = NULL;
}

static void
start (TactusAnalyser *self, const TactusSample *sample)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job = g_new0 (Job, 1);

  job->sample = tactus_sample_ref (sample);
  self->task = g_task_new (NULL, cancellable, analysed_cb, self);
  g_task_set_priority (self->task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (self->task, job, (GDestroyNotify) job_free);
  g_task_run_in_thread (self->task, analyse_worker);
}

TactusAnalyser *
tactus_analyser_new (TactusAnalyserFunc changed, gpointer user_data)
{
  TactusAnalyser *self = g_new (TactusAnalyser, 1);

  *self = (TactusAnalyser){ changed, user_data };

  return self;
}

void
tactus_analyser_free (TactusAnalyser *self)
{
  forget (self);
  g_free (self);
}

void
tactus_analyser_set_sample (TactusAnalyser *self, const TactusSample *sample)
{
  const Job *job = self->task != NULL ? g_task_get_task_data (self->task) : NULL;

  if (sample == (job != NULL ? job->sample : NULL))
    return;

  forget (self);
  if (sample != NULL)
    start (self, sample);

  self->changed (self->user_data);
}

gboolean
tactus_analyser_is_busy (TactusAnalyser *self)
{
  return self->task != NULL && self->done == NULL;
}

const TactusAnalysis *
tactus_analyser_get_analysis (TactusAnalyser *self)
{
  return self->done != NULL ? self->done->analysis : NULL;
}

const GArray *
tactus_analyser_get_levels (TactusAnalyser *self)
{
  return self->done != NULL ? self->done->levels : NULL;
}
