# A self-assessment. The scale is only awarded to core integrations.
rules:
  # Bronze
  action-setup: done
  appropriate-polling: {status: exempt, comment: No entity is polled.}
  brands: {status: done, comment: The icon ships in the brand folder.}
  common-modules: done
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions: {status: exempt, comment: It adds no conditions.}
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: {status: exempt, comment: It adds no triggers.}
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure: {status: exempt, comment: It works without its one download.}
  test-before-setup: {status: exempt, comment: It works without its one download.}
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable: {status: exempt, comment: Its entities depend on no device or service.}
  integration-owner: {status: todo, comment: The manifest names no code owner.}
  log-when-unavailable: {status: done, comment: For the optional language model.}
  parallel-updates: done
  reauthentication-flow: {status: exempt, comment: It has no credentials.}
  test-coverage: {status: todo, comment: Coverage of 95% in every module has not been shown.}

  # Gold
  devices: done
  diagnostics: done
  discovery: {status: exempt, comment: There is nothing to discover.}
  discovery-update-info: {status: exempt, comment: There is nothing to discover.}
  docs-data-update: {status: exempt, comment: It polls no data.}
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: {status: exempt, comment: It connects to no devices of its own.}
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices: {status: exempt, comment: It has one service device.}
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default: {status: exempt, comment: None of its entities is noisy.}
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow: {status: exempt, comment: Everything is an option.}
  repair-issues: done
  stale-devices: {status: exempt, comment: It has one service device.}

  # Platinum
  async-dependency: {status: exempt, comment: It uses no dependency for network I/O.}
  inject-websession: done
  strict-typing: done
