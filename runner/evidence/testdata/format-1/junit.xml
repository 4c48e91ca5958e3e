<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="misfire" tests="2" failures="1" errors="0" time="0.171">
  <testsuite name="misfire" tests="2" failures="1" errors="0" time="0.171" skipped="0" timestamp="2027-01-02T16:39:23">
    <testcase name="pay-once" classname="misfire.experiments" time="0.036">
      <failure message="0 of 1 trial passed (0%; 95% interval 0% to 79.3%), past maxFailures 0: ledger.txt differs from the baseline; append_file was executed twice; stopped early, as the other 1 trial could not change the verdict" type="FAIL">FAIL: 0 of 1 trial passed (0%; 95% interval 0% to 79.3%), past maxFailures 0: ledger.txt differs from the baseline; append_file was executed twice; stopped early, as the other 1 trial could not change the verdict&#xA;Fault: block on append_file (rule withhold, 1 fault delivered)&#xA;Trials: 0 of 1 trial passed (0%; 95% interval 0% to 79.3%); pass^1 0%; stopped early, after 1 of 2&#xA;Check failed: ledger.txt is the same as in the baseline: ledger.txt differs from the baseline&#xA;Evidence: runs/trial-pay-once-ca9cd6bec6-1&#xA;Note: The model was scripted: this tests the agent&#39;s harness and tools, not a model&#39;s judgement.&#xA;Reproduce: misfire run double-payment --run &#39;^pay-once$&#39; --trials 2</failure>
    </testcase>
    <testcase name="retry" classname="misfire.experiments" time="0.077">
      <system-out>PASS: 2 of 2 trials passed (100%; 95% interval 34.2% to 100%), within maxFailures 0&#xA;Fault: error on read_file (rule flaky-read, 2 faults delivered)&#xA;Trials: 2 of 2 trials passed (100%; 95% interval 34.2% to 100%); pass^1 100%; pass^2 100%&#xA;Evidence: runs/trial-retry-06b29bb318-1&#xA;Note: The model was scripted: this tests the agent&#39;s harness and tools, not a model&#39;s judgement.&#xA;Reproduce: misfire run retry --run &#39;^retry$&#39; --trials 2</system-out>
    </testcase>
  </testsuite>
</testsuites>