module llmconformance/harness

go 1.21
