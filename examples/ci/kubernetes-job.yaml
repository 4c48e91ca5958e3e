# Runs the suite in experiments/ in four pods, and merges their bundles in a fifth.
# The Job is Complete only if the whole is a PASS. Start it with `kubectl create -f`.
apiVersion: batch/v1
kind: Job
metadata:
  generateName: misfire-
spec:
  completionMode: Indexed
  completions: 5 # SHARDS, and the merge
  parallelism: 4
  backoffLimit: 8
  podFailurePolicy:
    rules:
      # An evicted pod comes back, and resumes its bundle.
      - action: Ignore
        onPodConditions:
          - type: DisruptionTarget
      # A suite that did not pass, or bad input, is not tried again.
      - action: FailJob
        onExitCodes:
          operator: In
          values: [1, 2, 3]
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      # Time for Misfire to stop the agents and run teardown.
      terminationGracePeriodSeconds: 120
      containers:
        - name: misfire
          # Your image, with misfire and your agent on PATH, and experiments/ in its working folder.
          image: registry.example.com/agent-with-misfire:1
          env:
            - name: SHARDS
              value: "4"
            - name: EVIDENCE
              value: /evidence
            # A new Job gets a new folder, or it would take over the verdicts of an older agent.
            - name: RUN
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['batch.kubernetes.io/job-name']
          command:
            - sh
            - -euc
            - |
              mkdir -p "$EVIDENCE/$RUN/done"
              run=$EVIDENCE/$RUN
              shard=$((JOB_COMPLETION_INDEX + 1))

              if [ "$shard" -gt "$SHARDS" ]; then
                trap 'exit 143' TERM
                for n in $(seq "$SHARDS"); do
                  until [ -e "$run/done/$n" ]; do sleep 1; done
                done
                rm -rf "$run/merged"
                exec misfire report "$run"/shards/* --out "$run/merged"
              fi

              [ ! -e "$run/done/$shard" ] || exit 0
              bundle=$run/shards/$shard
              into=--resume
              if [ ! -e "$bundle/plan.json" ]; then
                rm -rf "$bundle"
                into=--out
              fi
              misfire run experiments/... --shard "$shard/$SHARDS" "$into" "$bundle" &
              pid=$!
              trap 'kill "$pid" && wait "$pid" || :; exit 143' TERM
              code=0
              wait "$pid" || code=$?
              # Any verdict ends the shard for good. The merge gives the Job's.
              case $code in
                0 | 1 | 3) touch "$run/done/$shard" ;;
                *) exit "$code" ;;
              esac
          volumeMounts:
            - name: evidence
              mountPath: /evidence
      volumes:
        - name: evidence
          persistentVolumeClaim:
            claimName: misfire-evidence # ReadWriteMany
